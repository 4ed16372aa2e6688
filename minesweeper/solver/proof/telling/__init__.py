"""Putting a proof into words and pictures."""
