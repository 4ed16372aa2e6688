"""Formats that hold a board or a position: one module a format."""
