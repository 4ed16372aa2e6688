from minesweeper.ui.kit.speech import Role
from minesweeper.ui.screen_reader import Announcer
from tests.ui.tour import WALL


def cells(ui):
    grids = [node for node in ui.scene.nodes() if node.role is Role.GRID]
    return {cell.key: cell.name for grid in grids for row in grid.children for cell in row.children}


def test_nothing_hidden_is_told(ui):
    told = []
    for mines in ({(0, 0), (3, 0)}, {(1, 0), (4, 0)}):
        ui.start(5, 3, mines)
        told.append(cells(ui))
    assert told[0] == told[1]
    ui.click((0, 2))
    ui.keys("p ctrl+a ctrl+r")
    assert cells(ui) == {}
    assert "covered" not in " ".join(ui.context.notices.unspoken)


def test_moves_hints_and_the_keys_that_tell(ui):
    announcer = Announcer(ui.context)

    def said(keys):
        announcer.news(ui.scene.nodes())
        ui.keys(keys)
        return announcer.news(ui.scene.nodes())

    ui.start(*WALL)
    assert said("down space") == "Opened 10, 3 to go."
    assert said("ctrl+n ctrl+d") == "Still needs 1; covered neighbours: 2."
    assert cells(ui)[ui.scene.focused_node()] == "1, row 2, column 1"
    assert said("ctrl+a") == "north covered, north-east covered, east 1, south-east empty, south empty."
    assert said("ctrl+r") == "1 ×5."
    assert said("up f ctrl+t") == "1 mine left. 1 mine left. 0:00."
    assert "ticked, safe: row 1, column 3" in said("h h")
    visited = set()
    for _step in range(6):
        ui.keys("ctrl+k")
        visited.add(ui.scene.cursor.cell)
    assert (2, 0) in visited


def test_a_huge_board_exposes_only_the_cells_near_the_cursor(ui):
    ui.start(255, 255, {(0, 0)})
    assert len(cells(ui)) == 121
    ui.scene.act_on("cell 130 127", click=True)
    assert ui.board.safe_left == 0
