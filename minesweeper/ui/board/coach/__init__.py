"""What the coach says beside the board, and draws on it."""
