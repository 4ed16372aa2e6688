"""The real window and its event loop."""

import sys
import time

import pygame

from minesweeper.core.errors import MinesweeperError
from minesweeper.text.i18n import _
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import Place
from minesweeper.ui.events import UNREADABLE_DROP, Modifiers, wait_for_events
from minesweeper.ui.keys import DIRECTIONS
from minesweeper.ui.kit import art
from minesweeper.ui.kit.canvas import SMALLEST_WINDOW
from minesweeper.ui.kit.keyboard import UNKNOWN_MODIFIERS, key_name
from minesweeper.ui.kit.scene import POINTER_EVENTS
from minesweeper.ui.manager import SceneManager
from minesweeper.ui.screen_reader import ScreenReader

FRAME_SECONDS = 1 / 60
IDLE_FRAME_SECONDS = 1 / 12  # how often the clock and background work are looked at while nothing moves
ATTENTIVE_SECONDS = 1.0  # for this many seconds after input, they are looked at every frame
MOST_FAULTS_IN_A_ROW = 10
ADAPTER_COMES_FIRST = sys.platform in ("win32", "darwin")  # there it must exist before the window shows
_REPEATING_KEYS = {"up", "down", "left", "right", "backspace", "page up", "page down", "tab", "=", "-"}


def _on_the_desktop(size: tuple[int, int], smallest: tuple[int, int] = SMALLEST_WINDOW) -> list[int]:
    limits = zip(smallest, size, pygame.display.get_desktop_sizes()[0], strict=True)
    return [max(least, min(wanted, most)) for least, wanted, most in limits]


class App:
    """Owns the window. It feeds events to the scene manager, and draws a frame when something has changed."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.manager = SceneManager(context)
        self._chosen_size = context.settings.window_size
        size = _on_the_desktop(self._chosen_size)
        self.window = pygame.Window(
            self.manager.scene.title(), size, resizable=True, allow_high_dpi=True, hidden=ADAPTER_COMES_FIRST
        )
        self._reader: ScreenReader | None = None
        if ADAPTER_COMES_FIRST:
            self._offer_to_screen_readers()
            self.window.show()
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(art.icon("app", 64, ""))
        pygame.key.stop_text_input()  # or an input method would swallow the letter keys
        pygame.key.set_repeat(300, 45)
        sys.setswitchinterval(0.001)  # background work hands the interpreter back within a millisecond
        self.running = True
        self._faults_in_a_row = 0
        self._full_screen = False
        self._density = 1.0
        self._fitted_size: tuple[int, int] | None = None
        self._modifiers = Modifiers(context.clock)
        self._held_keys: set[int] = set()
        self._follow_size()

    def run(self) -> None:
        self.draw()
        if not ADAPTER_COMES_FIRST:
            self._offer_to_screen_readers()
        last_input = frame_began = time.monotonic()
        changed = False
        try:
            while self.running:
                wait = (
                    FRAME_SECONDS
                    if changed or frame_began - last_input < ATTENTIVE_SECONDS
                    else IDLE_FRAME_SECONDS
                )
                events = wait_for_events(frame_began + wait, frame_began + FRAME_SECONDS)
                frame_began = time.monotonic()
                if events:
                    last_input = frame_began
                changed = self.guarded_step(events)
        finally:
            self.manager.close()

    def guarded_step(self, events: list[pygame.Event]) -> bool:
        """An unexpected error is logged and told, and the game goes on."""
        try:
            changed = self.step(events, redraw=self._faults_in_a_row > 0)
        except Exception as error:
            message = self.context.table.log(error)
            self._faults_in_a_row += 1
            if self._faults_in_a_row > MOST_FAULTS_IN_A_ROW:
                raise MinesweeperError(message) from error
            if self._faults_in_a_row > 1:  # this screen cannot be shown
                self.manager.go(Place.BACK)
            self.context.notices.say(message)
            return True
        self._faults_in_a_row = 0
        return changed

    def step(self, events: list[pygame.Event], *, redraw: bool = False) -> bool:
        """Handle events, let time pass, and draw if anything changed."""
        for event in events:
            self._handle(event)
        changed = (
            self.manager.update()
            or bool(events)
            or redraw
            or bool(self._reader and self._reader.has_just_come)
        )
        if changed:
            self.draw()
        elif self.manager.scene.draw_tick():
            self.window.flip()
        return changed

    def draw(self) -> None:
        self._follow_size()
        self.manager.draw(self.window.get_surface())
        self.window.flip()
        if self.window.title != (title := self.manager.scene.title()):
            self.window.title = title
        if self._reader:
            self._reader.show(self.manager.scene)

    def _offer_to_screen_readers(self) -> None:
        """No failure here may stop the game from starting."""
        try:
            self._reader = ScreenReader(self.context, self.window)
        except ImportError:
            pass  # the library has no wheel for this platform
        except BaseException as error:  # a Rust panic is not an Exception
            self.context.table.log(error)

    def _follow_size(self) -> None:
        """Resize the window when the setting changes, and change the setting when the player resizes."""
        settings = self.context.settings
        if settings.window_size != self._chosen_size:
            self._chosen_size = settings.window_size
            settings.full_screen = False
            self._set_full_screen(False)
            self.window.size = _on_the_desktop(settings.window_size)
        self._set_full_screen(settings.full_screen)
        self._fit(self.manager.scene.wanted_size())
        size = self.window.get_surface().size
        density = size[0] / self.window.size[0]
        if (size, density) != (self.context.canvas.size, self._density):
            self._density = density
            self.manager.resize(size, density)
            is_players_own = not (self._full_screen or self._fitted_size)
            if is_players_own and list(self.window.size) != _on_the_desktop(self._chosen_size):
                settings.window_size = self._chosen_size = self.window.size

    def _fit(self, size: tuple[int, int] | None) -> None:
        """Give the window the size that a screen wants, or for None the player's own again."""
        if size == self._fitted_size or self._full_screen:
            return
        self._fitted_size = size
        self.window.minimum_size = (1, 1) if size else SMALLEST_WINDOW
        self.window.size = _on_the_desktop(size, (1, 1)) if size else _on_the_desktop(self._chosen_size)

    def _set_full_screen(self, full: bool) -> None:
        if full == self._full_screen:
            return
        self._full_screen = full
        if full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def _handle(self, event: pygame.Event) -> None:
        self._modifiers.follow(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type == UNREADABLE_DROP:
            self.context.notices.say(_("The name of that file cannot be read. Rename it, or use Open file."))
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._follow_size()
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
        elif event.type in POINTER_EVENTS:
            if event.type == pygame.MOUSEBUTTONDOWN and event.mod & UNKNOWN_MODIFIERS:
                self.window.focus()  # some window managers give no focus for a Ctrl+click
            # The one place where window points become pixels.
            event.pos = (int(event.pos[0] * self._density), int(event.pos[1] * self._density))
        elif event.type == pygame.KEYDOWN and not self._accept_key(event):
            return
        self.manager.handle_event(event)

    def _accept_key(self, event: pygame.Event) -> bool:
        """Drop the repeats of a held key unless it moves something: the others would toggle to and fro."""
        if event.scancode not in self._held_keys:
            self._held_keys.add(event.scancode)
            return True
        key = key_name(event)
        return key in _REPEATING_KEYS or self.context.keymap.command_for(key, DIRECTIONS) is not None
