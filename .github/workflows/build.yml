name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run every check, and build
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python tools/run.py test
          python -m pip install ".[dev]"
          pyinstaller --noconfirm tools/minesweeper.spec
          dist/minesweeper/minesweeper --version
      - name: Pack, keeping links and the right to execute
        run: tar -czf "minesweeper-${RUNNER_OS}.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-${{ runner.os }}
          path: minesweeper-${{ runner.os }}.tar.gz
