"""The parts from which a screen with a board is put together."""
