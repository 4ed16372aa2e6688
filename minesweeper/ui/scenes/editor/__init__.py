"""Positions that are studied rather than played."""
