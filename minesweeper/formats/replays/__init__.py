"""Formats that hold a replay: one module a format."""
