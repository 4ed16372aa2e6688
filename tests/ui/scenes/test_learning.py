from minesweeper import Depth
from tests.ui.tour import WALL, solve_puzzle


def test_the_whole_loop_from_the_first_start_to_the_drill_of_a_mistake(ui):
    assert "New? Take" in ui.text()
    ui.keys("l 1 n n n")
    assert ui.name == "Training"
    ui.keys("1")
    assert "THE IDEA" in ui.text()
    for _ in range(3):
        ui.keys("n")
        solve_puzzle(ui)
    ui.context.settings.strict = True
    ui.press("Play: Gentle")
    assert (ui.scene.attempt.setup.depth, ui.scene.attempt.setup.strict) == (Depth.GENTLE, True)
    ui.context.settings.strict = False

    ui.start(*WALL)
    ui.click((0, 2))
    ui.click((0, 0))
    ui.keys("i")
    assert "risk 50% · There was a safe move: two numbers" in ui.text()
    ui.press("The fatal move")
    assert "Find the safe move" in ui.text()
    ui.click((0, 1))
    assert "That cell is open" in ui.text()
    ui.click((1, 0))
    assert "This cannot be known yet" in ui.text()
    ui.click((2, 0))
    assert "That cell is certainly safe." in ui.text()
    ui.keys("n escape escape")
    assert ("New? Take" in ui.text(), "The course and drills" in ui.text()) == (False, True)

    ui.player.calendar.now += 24 * 60 * 60
    ui.keys("l escape")
    assert "1 drill is due" in ui.text()
    ui.keys("l 2")
    assert "FROM YOUR GAME" in ui.text()
    solve_puzzle(ui)
    ui.keys("n")
    assert "Nothing is due" in ui.text()
