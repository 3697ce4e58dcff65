name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install ".[test]"
      - run: python -c "import cellsolitaire.solver._search.kernel._kernel"
      - run: python -m pytest -n auto

  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # .ci/run uses both. The last becomes `python3`.
          python-version: |
            3.15
            3.11
      - run: .ci/run
        env:
          # For the browser tests. Ubuntu's own Chromium is a snap, and this is installed.
          CHROMIUM: /usr/bin/google-chrome
