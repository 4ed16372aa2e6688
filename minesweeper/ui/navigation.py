"""The way from one screen to the next, and back."""

from minesweeper.ui.context import Context
from minesweeper.ui.destinations import (
    Ask,
    Calendar,
    Destination,
    EditPosition,
    Learn,
    LookBack,
    Pick,
    Place,
    Play,
    Practise,
    Resize,
    ShowFigures,
    Watch,
)
from minesweeper.ui.scenes.menu.board_choice import BoardChoice
from minesweeper.ui.scenes.screen import Screen


class Navigator:
    """Builds screens, and keeps those that Back returns to. `BoardChoice` is always at the bottom."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._trail: list[Screen] = [BoardChoice(context)]

    @property
    def screen(self) -> Screen:
        return self._trail[-1]

    def go(self, destination: Destination, *, replacing: bool = False) -> None:
        """With `replacing`, Back will skip the present screen."""
        present, kept = self.screen, self._trail
        if destination is Place.BACK:
            if len(kept) == 1:
                return
            self._trail = kept[:-1]
        else:
            if isinstance(destination, Play):
                # From a game, Back leads to the menu, or to the calendar that a daily board came from.
                kept = (
                    kept[:2]
                    if destination.session.attempt.day and kept[1:2] and kept[1].leads_to_games
                    else kept[:1]
                )
            elif replacing and len(kept) > 1:
                kept = kept[:-1]
            screen = self._build(destination)
            if replacing and type(screen) is type(kept[-1]):  # as when the rules lead back to the training
                kept = kept[:-1]
            self._trail = [*kept, screen]
        present.leave()
        self.screen.enter()

    def _build(self, destination: Destination) -> Screen:
        """Each screen is imported when it is first needed, to keep start-up short."""
        context = self._context
        match destination:
            case Place.LEVELS:
                from minesweeper.ui.scenes.menu.level_choice import LevelChoice

                return LevelChoice(context)
            case Place.MORE_BOARDS:
                from minesweeper.ui.scenes.menu.more_boards import MoreBoards

                return MoreBoards(context)
            case Place.PLAYER_NAME:
                from minesweeper.ui.scenes.settings.player_name import PlayerName

                return PlayerName(context)
            case ShowFigures(debrief):
                from minesweeper.ui.scenes.game.figures import FiguresScreen

                return FiguresScreen(context, debrief)
            case Pick():
                from minesweeper.ui.scenes.picker import Picker

                return Picker(context, destination)
            case Place.CUSTOM_BOARD:
                from minesweeper.ui.scenes.menu.custom import CustomBoard

                return CustomBoard(context)
            case Play(session):
                from minesweeper.ui.scenes.game.game import Game

                return Game(context, session)
            case Calendar(day, play_at_once):
                from minesweeper.ui.scenes.menu.calendar import DailyCalendar

                return DailyCalendar(context, day, play_at_once=play_at_once)
            case Place.OPEN_FILE:
                from minesweeper.ui.scenes.menu.open_file import OpenFile

                return OpenFile(context)
            case Place.STATISTICS:
                from minesweeper.ui.scenes.statistics.statistics import Statistics

                return Statistics(context)
            case Place.SETTINGS:
                from minesweeper.ui.scenes.settings.settings_screen import SettingsScreen

                return SettingsScreen(context)
            case Place.KEYS:
                from minesweeper.ui.scenes.settings.key_bindings import KeyBindings

                return KeyBindings(context)
            case Place.CONTROLS:
                from minesweeper.ui.scenes.learn.controls import Controls

                return Controls(context)
            case Learn(lesson):
                from minesweeper.ui.scenes.learn.lesson import Lesson

                return Lesson(context, lesson)
            case Watch(replay):
                from minesweeper.ui.scenes.replay.viewer import ReplayViewer

                return ReplayViewer(context, replay)
            case LookBack(replay):
                from minesweeper.ui.scenes.replay.review import ReviewScreen

                return ReviewScreen(context, replay)
            case Place.TRAINING:
                from minesweeper.ui.scenes.learn.training import Training

                return Training(context)
            case Practise(sitting):
                from minesweeper.ui.scenes.learn.puzzle import PuzzleScreen

                return PuzzleScreen(context, sitting)
            case EditPosition(position):
                from minesweeper.ui.scenes.editor.editor import Editor

                return Editor(context, position)
            case Resize(draft):
                from minesweeper.ui.scenes.editor.size import PositionSize

                return PositionSize(context, draft)
            case Ask():
                from minesweeper.ui.scenes.dialog import Dialog

                return Dialog(context, self.screen, destination)
        raise ValueError(f"no screen shows {destination}")
