"""The board on the screen: where it is, how it looks, and how the pointer acts on it."""
