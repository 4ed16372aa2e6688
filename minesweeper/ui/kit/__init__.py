"""Scenes, widgets, text and themes. Nothing here knows the rules of Minesweeper."""
