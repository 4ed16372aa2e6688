"""Bringing games in from files, and taking them out."""
