"""Saving that fails, as on a full disk."""

from contextlib import contextmanager

from minesweeper.storage.errors import StorageError


def refuse(_change):
    raise StorageError("Cannot save: the disk is full")


@contextmanager
def failing_writes(player):
    player.table.store.flush()
    player.table.store.database.write = refuse
    yield
    player.table.store.flush()
    del player.table.store.database.write
