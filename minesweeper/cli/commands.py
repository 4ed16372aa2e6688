"""The commands. Each is a module of this package with a `run(arguments)` function."""

COMMANDS = {
    "generate": "Print or save mine layouts.",
    "solve": "Show the safe cells, the mines, the odds and a proof for a position.",
    "stats": "Print records and history.",
    "bot": "Measure how often the solver wins.",
}
