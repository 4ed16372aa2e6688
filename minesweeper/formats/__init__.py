"""Boards, positions and replays as files: one module a format."""
