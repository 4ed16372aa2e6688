"""Solving a position from elsewhere: painting it, or checking how its screenshot was read."""
