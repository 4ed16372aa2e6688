"""Whatever two windows do on one folder, every finished game is stored once, with its true result."""

import itertools
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from minesweeper.core.moves import Action, Move
from minesweeper.formats.reading import read_text
from minesweeper.play.daily import DailyOpener
from minesweeper.play.files.imported import opened_as
from minesweeper.storage import games, history
from minesweeper.storage.database import Database
from tests.play.failing import refuse
from tests.play.player import Player, until
from tests.reference import FakeClock, all_cells

WINDOWS = st.integers(0, 1)


def no_warning(message):
    raise AssertionError(message)


def story_of(game):
    """A game is known by its mines and its timed moves, and not by anything that storage gives it."""
    return game.mines, game.moves


class TwoWindows(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.folder, self.elsewhere = self.root / "here", self.root / "elsewhere"
        self.calendar = FakeClock(1_798_200_000)
        self.steps = itertools.count(1)
        self.windows = [self.new_window(), self.new_window()]
        self.finished = {}  # the results of the games, by their story
        self.at_risk = [[], []]  # the games that a window has finished while it could not save
        self.backups = []

    def new_window(self):
        player = Player(self.folder)
        player.calendar = player.table.calendar = self.calendar
        return player

    def is_failing(self, window):
        return "write" in vars(self.windows[window].table.store.database)

    def running_game(self, window):
        game = self.windows[window].game
        return game if game and game.takes_moves else None

    def after_a_step(self, window):
        self.windows[window].settle()
        self.windows[window].table.store.flush()
        self.calendar.now += 1

    def open_cells(self, window, cells):
        player, game = self.windows[window], self.running_game(window)
        for cell in cells:
            player.clock.now += next(self.steps) / 1000
            game.play(Move(Action.OPEN, cell))
        if game.debrief:
            story = story_of(game.debrief.replay)
            self.finished.setdefault(story, []).append(game.board.outcome.value)
            if self.is_failing(window):
                self.at_risk[window].append(story)
        self.after_a_step(window)

    def safe_cells(self, window):
        board = self.running_game(window).board
        cells = all_cells(board.width, board.height)
        return (cell for cell in cells if cell not in board.layout.mines and board.number_at(*cell) is None)

    @rule(window=WINDOWS, width=st.integers(4, 6), moves=st.sampled_from([0, 1, 5]))
    def start(self, window, width, moves):
        self.windows[window].on_daily = False
        self.windows[window].start(width, 3, {(x, 1) for x in range(width)})
        self.move(window, moves)

    @rule(window=WINDOWS, moves=st.sampled_from([1, 5]))
    def move(self, window, moves):
        if self.running_game(window):
            self.open_cells(window, itertools.islice(self.safe_cells(window), moves))

    @rule(window=WINDOWS)
    def win(self, window):
        if self.running_game(window):
            self.open_cells(window, self.safe_cells(window))

    @rule(window=WINDOWS)
    def lose(self, window):
        if game := self.running_game(window):
            self.open_cells(window, [min(game.board.layout.mines)])

    @rule(window=WINDOWS)
    def open_a_file(self, window):
        player = self.windows[window]
        player.on_daily = False
        player.table.begin(opened_as(player.table, read_text("7x3x7\n233333H\nMMMMMMM\nHHHHHHH")))
        self.move(window, 1)

    @rule(window=WINDOWS)
    def open_the_daily_board(self, window):
        player = self.windows[window]
        DailyOpener(player.table).open(player.table.today(), player.table.attend)
        player.on_daily = True
        player.settle()
        self.move(window, 1)

    @rule(window=WINDOWS, how=st.sampled_from([Player.continue_game, Player.return_to_last_game]))
    def go_back(self, window, how):
        self.windows[window].on_daily = False
        how(self.windows[window])
        self.after_a_step(window)

    @rule(window=WINDOWS, killed=st.booleans())
    def restart(self, window, killed):
        if not killed:
            self.windows[window].table.close()
        for story in self.at_risk[window]:  # the player was told that saving fails
            self.finished[story].pop()
        self.at_risk[window], self.windows[window] = [], self.new_window()

    @rule(window=WINDOWS)
    def let_writes_fail_or_work_again(self, window):
        database = self.windows[window].table.store.database
        if self.is_failing(window):
            del database.write
            self.at_risk[window].clear()
        else:
            database.write = refuse
        self.after_a_step(window)

    @rule()
    def pass_midnight(self):
        self.calendar.now += 24 * 60 * 60

    @rule()
    def back_up(self):
        self.backups.append(self.root / f"backup-{len(self.backups)}.db")
        Database(self.folder, no_warning, read_only=True).back_up_to(self.backups[-1])

    @precondition(lambda self: self.backups)
    @rule(window=WINDOWS, choice=st.integers(0, 9))
    def import_a_backup(self, window, choice):
        backup = self.backups[choice % len(self.backups)]
        self.windows[window].table.safekeeping.import_database(backup)
        self.after_a_step(window)
        Database(self.elsewhere, no_warning).merge_from(backup)

    def teardown(self):
        try:
            self.check_every_game_at_the_end()
        finally:
            shutil.rmtree(self.root)

    def check_every_game_at_the_end(self):
        for window, player in enumerate(self.windows):
            if self.is_failing(window):
                self.let_writes_fail_or_work_again(window)
            player.table.close()
        until(lambda: not any(player.table.worker.busy for player in self.windows))
        assert not (self.folder / "minesweeper.log").exists()
        expected = Counter((story, result) for story, results in self.finished.items() for result in results)
        here, elsewhere = (Database(folder, no_warning) for folder in (self.folder, self.elsewhere))
        assert here.read(finished_games) == expected
        first_tries = here.read(
            lambda rows: rows.execute(
                "SELECT day FROM games WHERE origin = 'daily' AND result = 'won'"
            ).fetchall()
        )
        assert len(first_tries) == len(set(first_tries))
        # Another machine, which has had some of the backups on the way, ends with the same games.
        self.back_up()
        elsewhere.merge_from(self.backups[-1])
        assert elsewhere.read(finished_games) == expected
        assert elsewhere.merge_from(self.backups[-1]).added == 0


def finished_games(connection):
    entries = [entry for entry in history.past_games(connection) if entry.is_finished]
    return Counter((story_of(games.load(connection, entry.number)), entry.result) for entry in entries)


TestTwoWindows = TwoWindows.TestCase
TestTwoWindows.settings = settings(max_examples=30, stateful_step_count=40)
