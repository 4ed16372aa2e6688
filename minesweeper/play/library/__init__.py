"""Replays from other programs: importing them, and learning from those that are the player's own."""
