name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install build
      - run: python -m build --sdist
      - name: The tag is the version
        run: test -f "dist/cellsolitaire-${GITHUB_REF_NAME#v}.tar.gz"
      - run: python tools/pure_wheel.py dist/*.tar.gz dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist

  binaries:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
        platform: [auto]
        include:
          - os: ubuntu-latest
            platform: pyodide
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build each wheel, and test it on the oldest and the newest Python
        run: pipx run "cibuildwheel>=4,<5" --platform ${{ matrix.platform }} --output-dir dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.os }}-${{ matrix.platform }}
          path: dist

  upload:
    needs: [tests, source, binaries]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - name: Every wheel is there
        # Two for each Linux, glibc's and musl's; two for macOS; one for Windows.
        # Then two for Pyodide, and the one with no kernel.
        run: |
          test "$(find dist -name '*-cp311-abi3-*.whl' | wc -l)" = 7
          test "$(find dist -name '*-pyemscripten_*_wasm32.whl' | wc -l)" = 2
          test "$(find dist -name '*-py3-none-any.whl' | wc -l)" = 1
      - uses: pypa/gh-action-pypi-publish@release/v1
