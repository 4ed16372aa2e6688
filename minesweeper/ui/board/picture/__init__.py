"""The cells on the screen: where they lie, how they look, and the same in words."""
