"""Boards, positions and replays as files."""
