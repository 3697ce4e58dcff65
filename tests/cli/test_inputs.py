"""An argument of the command stands for a deal number, a code or a file."""

from argparse import ArgumentTypeError, Namespace

import pytest

from cellsolitaire import Deal, SetupError, formats
from cellsolitaire._cli._inputs import read_deal_number, read_start


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start(argument):
    return read_start(Namespace(start=argument, rules="freecell", layout=None))


@pytest.mark.parametrize("text", ["617", "ms617", "MS617", "#617", "# 617", "MS000617"])
def test_a_deal_number_is_read_as_other_programs_write_it(text):
    assert read_deal_number(text) == 617
    assert start(text) == Deal.from_number("freecell", 617)


@pytest.mark.parametrize("text", ["", "ms", "#", "ms-1", "ms#617", "617ms", "6.17"])
def test_what_is_not_a_deal_number_is_refused_with_examples(text):
    with pytest.raises(ArgumentTypeError, match="is not a deal number, such as 617"):
        read_deal_number(text)


def test_a_prefixed_number_must_be_in_range():
    with pytest.raises(SetupError, match="a deal number must be from 1"):
        start("ms0")


def test_a_file_named_like_a_prefixed_number_is_still_read(tmp_path):
    position = Deal.from_number("freecell", 1).position
    (tmp_path / "ms617").write_text(formats.write_board(position))
    assert start("ms617").position == position
