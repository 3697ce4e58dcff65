import io
import sys

import pytest

from cellsolitaire._cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command line in an empty folder; give its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        output, errors = capsys.readouterr()
        assert "Traceback" not in errors
        return status, output, errors

    return run
