import random
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from minesweeper.core.grid import Layout
from minesweeper.core.replay import Replay
from minesweeper.storage import games, history, preferences
from minesweeper.storage.database import FILE_NAME, Database
from minesweeper.storage.errors import StorageError
from minesweeper.storage.pages import PAGE_SIZE, readable_rows
from tests.reference import all_cells, random_attempt

GAMES = 120


def fill(connection, replays):
    preferences.save(connection, "theme", '"light"')
    for writer, replay in enumerate(replays):
        games.save(connection, games.Save(writer, 0, replay, replay.figures()))
    connection.execute("UPDATE games SET result = 'abandoned' WHERE result = 'playing'")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a database and its games. One game is so large that it overflows its page."""
    rng, replays = random.Random(1), []
    for side in [9] * (GAMES - 1) + [150]:
        layout = Layout(side, side, frozenset(rng.sample(all_cells(side, side), side * side // 4)))
        replays.append(Replay.of(random_attempt(rng, layout), date=5))
    database = Database(tmp_path_factory.mktemp("sound"), pytest.fail)
    database.write(partial(fill, replays=replays))
    return database.path.read_bytes(), replays


def opened(folder, data):
    folder.mkdir(parents=True)
    (folder / FILE_NAME).write_bytes(data)
    told = []
    return Database(folder, told.append), told


def loadable(database):
    found = {}
    for number in range(1, GAMES + 1):
        try:
            found[number] = database.read(partial(games.load, number=number))
        except StorageError as error:
            assert "That game" in str(error)
    return found


def test_pages_give_the_rows_that_sqlite_does(tmp_path):
    rows = [(None, 0, 1), (-1, 2**40, -(2**62)), (1.5, "é" * 3000, bytes(range(256)) * 70), (300, "", b"")]
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.execute("CREATE TABLE t (a, b, c)")
        connection.executemany("INSERT INTO t VALUES (?, ?, ?)", rows * 50)
    found = sorted(readable_rows((tmp_path / "db").read_bytes()), key=lambda row: row[0])
    assert [tuple(values) for _, values in found] == rows * 50


def test_any_one_lost_page_costs_only_the_games_on_it(sound, tmp_path):
    data, replays = sound
    costs = []
    for start in range(0, len(data), PAGE_SIZE):
        page = data[start : start + PAGE_SIZE]
        rows_on_it = int.from_bytes(page[3:5]) if page[0] == 13 else 1
        database, told = opened(
            tmp_path / str(start), data[:start] + bytes(PAGE_SIZE) + data[start + PAGE_SIZE :]
        )
        found = loadable(database)
        assert all(replay == replays[number - 1] for number, replay in found.items())
        assert GAMES - len(found) <= rows_on_it
        assert all(f"whole: {len(found)}." in message for message in told)
        assert database.read(preferences.load) or b'"light"' in page
        costs.append(GAMES - len(found))
    assert (costs[0], max(costs) > 1) == (0, True)  # without even the header, nothing is lost


def test_a_game_whose_moves_are_lost_keeps_its_result(sound, data_dir):
    database, told = opened(data_dir, sound[0])
    database.write(lambda connection: connection.execute("DELETE FROM chunks WHERE game = 7"))
    database.path.write_bytes(bytes(100) + database.path.read_bytes()[100:])
    assert len(database.read(history.past_games)) == GAMES
    assert (
        f"whole: {GAMES - 1}. Without their replay: 1. Known to be lost: 0. Settings carried over: 1."
        in told[0]
    )


def test_random_damage_never_leaves_the_history_unreadable(sound, tmp_path):
    for seed in range(25):
        rng, data = random.Random(seed), bytearray(sound[0])
        for _ in range(rng.randint(1, 30)):
            start = rng.randrange(100, len(data) - 50)
            data[start : start + 50] = rng.randbytes(50)
        database, _ = opened(tmp_path / str(seed), data[: rng.choice([len(data), len(data) - 5000])])
        assert len(database.read(history.past_games)) > GAMES / 4


def test_erased_games_stay_erased(sound, data_dir):
    database, _ = opened(data_dir, sound[0])
    database.write(games.erase_history)
    database.path.write_bytes(bytes(PAGE_SIZE) + database.path.read_bytes()[PAGE_SIZE:])
    assert (database.read(history.past_games), database.read(preferences.load)) == ([], {"theme": '"light"'})


def test_a_damaged_file_of_version_1_is_carried_over(data_dir):
    data = Path(__file__).with_name("version-1.db").read_bytes()
    database, _ = opened(data_dir, bytes(PAGE_SIZE) + data[PAGE_SIZE:])
    assert [entry.result for entry in database.read(history.past_games)] == ["abandoned", "lost", "won"]
    assert database.read(history.in_progress).time == 3000


def test_a_damaged_file_of_a_newer_version_is_left_untouched(sound, data_dir):
    data = sound[0][:60] + (99).to_bytes(4) + sound[0][64:5000]
    database, _ = opened(data_dir, data)
    with pytest.raises(ValueError, match="newer Minesweeper"):
        database.read(history.past_games)
    assert [file.read_bytes() for file in data_dir.iterdir()] == [data]
