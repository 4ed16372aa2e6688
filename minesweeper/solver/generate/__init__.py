"""Laying mines so that a board keeps its promise."""
