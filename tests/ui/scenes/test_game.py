import pygame
import pytest

from minesweeper import CellState, Outcome
from minesweeper.core.moves import Action

# . * . .
# . . . .
# . . . *
MINES = {(1, 0), (3, 2)}


@pytest.fixture
def game(ui):
    ui.start(4, 3, MINES)
    return ui


def state(ui, x, y):
    return ui.board.open_status[y][x]


def test_a_press_only_depresses_and_the_release_opens_where_the_pointer_is(game):
    game.down(game.pixel((0, 0)))
    game.move(game.pixel((0, 1)))
    assert not game.scene.attempt.started
    game.up(game.pixel((0, 1)))
    assert (state(game, 0, 0), state(game, 0, 1)) == (CellState.CLOSED, CellState.OPEN)


def test_flag_then_chord_by_a_left_click(game):
    game.click((0, 1))
    game.down(game.pixel((1, 0)), 3)
    assert state(game, 1, 0) == CellState.FLAGGED
    game.up(game.pixel((1, 0)), 3)
    game.click((0, 1))
    assert state(game, 0, 0) == CellState.OPEN


def test_one_button_is_enough_to_flag(game):
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    game.click((1, 0))
    pygame.key.set_mods(0)
    assert (game.board.mines_left, game.board.outcome) == (1, Outcome.PLAYING)


@pytest.mark.parametrize(
    ("touch", "setting", "result"),
    [(False, False, "OPEN"), (True, False, "FLAGGED"), (False, True, "FLAGGED")],
)
def test_a_long_press_flags_for_a_touch_and_for_the_mouse_only_if_asked_to(game, touch, setting, result):
    if setting:
        game.context.settings.long_press = True
    game.send(pygame.MOUSEBUTTONDOWN, pos=game.pixel((0, 0)), button=1, touch=touch)
    game.wait(0.7)
    game.up(game.pixel((0, 0)))
    assert state(game, 0, 0).name == result


def test_losing_the_focus_releases_all_buttons(game):
    game.context.settings.long_press = True
    game.down(game.pixel((1, 0)))
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    game.up(game.pixel((1, 0)))
    assert game.scene.attempt.moves == []


def test_a_chord_released_off_the_board_is_harmless(game):
    game.click((0, 1))
    game.click((1, 0), 3)
    game.down(game.pixel((0, 1)), 2)
    game.up((-40, 9000), 2)
    assert (game.scene.attempt.moves[-1][:2], game.board.safe_left) == ((Action.CHORD, None), 9)
    game.click((0, 1), 2)  # the same chord, released on its number
    assert game.board.safe_left < 9


def test_the_keyboard_alone_wins(game):
    game.keys("up right space left left f left space down down return")
    assert game.board.outcome is Outcome.WON


@pytest.mark.parametrize("size", [(480, 400), (733, 911), (1921, 1080)])
def test_clicks_land_on_what_is_drawn_up_to_the_last_pixel(ui, size):
    ui.start(11, 7, {(0, 0)})
    ui.resize(size)
    viewport = ui.scene.view.viewport
    shown = viewport.shown
    corners = {(0, 0): shown.topleft, (10, 6): (shown.right - 1, shown.bottom - 1)}
    for (x, y), pixel in corners.items():
        before = ui.surface.copy()
        ui.click_at(pixel, 3)
        changed = pygame.mask.from_threshold(
            ui.surface.subsurface(shown), 0, (1, 1, 1), before.subsurface(shown)
        )
        changed.invert()
        area = changed.get_bounding_rects()[0].move(shown.topleft)
        assert max(abs(area.centerx - pixel[0]), abs(area.centery - pixel[1])) < viewport.cell_size * 0.7
        assert state(ui, x, y) == CellState.FLAGGED
    for pixel in [(shown.left - 1, shown.top), (shown.right, shown.top), (shown.left, shown.bottom)]:
        assert viewport.cell_at(pixel) is None


def test_zoom_keeps_the_cell_under_the_pointer_and_the_cursor_pans(ui):
    ui.start(255, 255, {(0, 0)})
    viewport = ui.scene.view.viewport
    ui.move((300, 200))
    cell, size = viewport.cell_at((300, 200)), viewport.cell_size
    ui.send(pygame.MOUSEWHEEL, x=0, y=2)
    assert (viewport.cell_at((300, 200)), viewport.cell_size > size) == (cell, True)
    ui.keys("right " * 40)
    assert viewport.shown.contains(viewport.box_of((167, 127)))


@pytest.mark.parametrize("interruption", ["pause", "minimise", "menu"])
def test_interruptions_add_no_time(game, interruption):
    game.click((3, 0))
    game.wait(2)
    if interruption == "minimise":
        game.send(pygame.WINDOWMINIMIZED)
    else:
        game.keys("p" if interruption == "pause" else "escape")
    game.wait(20)
    game.keys("c" if interruption == "menu" else "p")
    game.wait(1)
    assert game.time == 3000


def test_a_paused_board_is_hidden_and_takes_no_moves(ui):
    pictures = []
    for first in [(3, 0), (0, 2)]:
        ui.start(4, 3, MINES)
        ui.click(first)
        ui.keys("p")
        ui.click((1, 0))
        assert ui.board.outcome is Outcome.PLAYING
        pictures.append(pygame.image.tobytes(ui.surface.subsurface(ui.scene.view.viewport.shown), "RGB"))
    assert pictures[0] == pictures[1]


def test_the_result_panel_gives_the_figures_and_the_board_ignores_clicks(game):
    game.context.settings.all_figures = True
    for cell in [(3, 0), (0, 2), (0, 2), (0, 0)]:
        game.click(cell)
        game.wait(0.5)
    game.click((1, 0))
    assert {"1.500 s", "3", "2.00", "75%"} <= set(game.text().split("\n"))


def test_a_first_click_win_divides_nothing_by_zero(ui):
    ui.context.settings.all_figures = True
    ui.start(3, 3, {(2, 2)})
    ui.click((0, 0))
    assert {"0.000 s", "–", "100%"} <= set(ui.text().split("\n"))


def test_same_board_keeps_the_mines_and_counts_as_assisted(game):
    game.lose()
    game.keys("r")
    assert (game.board.layout.mines, game.scene.attempt.assisted) == (MINES, True)
    assert game.board.outcome is Outcome.PLAYING


def test_a_click_that_starts_a_new_game_does_not_also_move_in_the_old_one(game):
    game.click((3, 0))
    game.down(game.pixel((0, 0)), 3)
    old = game.scene.attempt
    game.press("New game")
    assert (len(old.moves), game.scene.attempt.moves) == (2, [])


@pytest.mark.parametrize("size", [(960, 640), (1280, 720), (480, 400)])
@pytest.mark.parametrize(("width", "height"), [(30, 16), (9, 9)])
def test_no_hint_pause_win_or_loss_moves_the_board(ui, size, width, height):
    ui.resize(size)
    for end in (ui.win, ui.lose):
        ui.start(width, height, {(x, 0) for x in range(0, width, 3)})
        places = {tuple(ui.scene.view.viewport.shown)}
        ui.click((5, 5))
        for key in ["h", "h", "h", "o", "p", "p", "w"]:
            ui.keys(key)
            places.add(tuple(ui.scene.view.viewport.shown))
        ui.keys("escape")
        end()
        assert ui.scene.attempt.finished
        assert places == {tuple(ui.scene.view.viewport.shown)}


def test_the_last_move_stays_in_view_on_a_large_board(ui):
    ui.start(100, 100, {(x, y) for x in range(0, 100, 2) for y in range(0, 100, 2)})
    ui.keys("up " * 45 + "left space escape c")
    assert ui.scene.view.viewport.cell_at(ui.pixel((49, 5))) == (49, 5)
    lowest = (50, ui.scene.view.viewport.visible()[1][-2] // 2 * 2)
    ui.click(lowest)
    assert ui.board.outcome is Outcome.LOST
    assert ui.scene.view.viewport.cell_at(ui.pixel(lowest)) == lowest


def test_the_way_back_to_a_game_that_was_well_under_way_is_a_button(game):
    game.click((3, 0))
    game.wait(20)
    game.start(9, 3, {(x, 1) for x in range(9)})
    game.click((0, 0))
    game.press("Last game")
    assert (game.board.layout.mines, game.time) == (MINES, 20_000)
    assert "Last game" not in game.text()
