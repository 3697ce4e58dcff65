"""An argument of the command stands for a deal number, a code or a file."""

from argparse import ArgumentTypeError

import pytest

from cellsolitaire import Deal, Game, ParseError, SetupError, formats
from cellsolitaire._cli._inputs import read_deal_number, read_start
from cellsolitaire._cli._parser import parser


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def start(argument):
    return read_start(parser().parse_args(["solve", "freecell", argument]))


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


@pytest.mark.parametrize("form", ["{}.", "<{}>", "{}\u200b"])
def test_a_copied_code_opens_as_an_argument_or_in_a_file(form, tmp_path):
    game = Game.new("freecell", 1).play("1a")
    code = formats.write_code(game)
    (tmp_path / "code.txt").write_bytes(form.format(code).encode())
    assert start(form.format(code)) == start("code.txt") == game
    with pytest.raises(ParseError, match="the code is cut short"):
        start(form.format(code[:-1]))


@pytest.mark.parametrize("name", ["./Yesterday", "Yesterday.txt", "My old board"])
def test_a_missing_file_is_not_called_a_code(name):
    with pytest.raises(SetupError, match="cannot read"):
        start(name)


@pytest.mark.parametrize("above", ["```json\n", "Here it is:\n```\n"])
def test_a_save_in_a_markdown_fence_is_not_taken_for_a_board(above, tmp_path):
    save = formats.write_game(Game.new("freecell", 1))
    (tmp_path / "save.md").write_text(f"{above}{save}```\n")
    with pytest.raises(
        ParseError, match="the save is not JSON: it is inside a Markdown"
    ):
        start("save.md")


def test_an_error_in_a_file_names_the_file_and_the_cards_at_fault(tmp_path):
    board = formats.write_board(Deal.from_number("freecell", 1))
    (tmp_path / "board.txt").write_text(board.replace("JD", "KD"))
    with pytest.raises(ParseError, match=r"^board\.txt: line 3") as caught:
        start("board.txt")
    assert all(card in str(caught.value) for card in ("JD", "KD"))
