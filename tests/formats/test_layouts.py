"""Whether lines are columns or rows: a text is read right, or refused."""

import functools
import re
import textwrap
from itertools import accumulate, zip_longest
from random import Random

import pytest
from board_texts import (
    FRESH,
    LATE,
    LATE_TEXT,
    PENGUIN,
    by_rows,
    pretty,
    read_surely,
    refusal,
    squeezed,
    stripped,
    without_colons,
    without_headers,
)
from hypothesis import event, given
from hypothesis import strategies as st
from strategies import BUILT_IN, FIVE, played, positions, rules, spelled, wander

from cellsolitaire import (
    Card,
    Deal,
    ParseError,
    Position,
    SetupError,
    shuffled,
    solver,
    variants,
)
from cellsolitaire.formats import Layout, read_board, write_board

ROW_STYLES = [
    {},
    {"name": pretty},
    {"name": pretty, "field": "{:>3}"},
    {"name": pretty, "field": "{:<4}"},
    {"name": pretty, "gap": "", "between": "\t"},
    {"gap": "", "between": ","},
    {"gap": "-"},
    {"gap": ".."},
    {"field": "{:<2}", "ruler": True},
    {"name": pretty, "field": "{:>3}", "ruler": True},
]


@pytest.mark.parametrize("style", ROW_STYLES)
def test_rows_are_read_as_the_cards_lie(style):
    for position in (FRESH, LATE, played(FRESH, "1a 2b 2c")):
        text = by_rows(position, **style)
        assert read_board(text, "freecell") == position
        assert read_board(textwrap.indent(text, "  "), "freecell") == position


def shape(position):
    return [*map(len, position.columns)]


def centred(text):
    head, rows = re.match(r"(?s)((?:\w+:[^\n]*\n)*)(.*)", text.expandtabs(4)).groups()
    width = max(map(len, rows.splitlines()), default=0)
    return head + "\n".join(row.strip().center(width) for row in rows.splitlines())


def with_blank_gaps(position):
    """A printed position, with blanks in place of its dots."""
    return re.sub(r"(?m) +$", "", str(position).replace(" .", "  "))


PASTINGS = [str, stripped, squeezed, lambda text: textwrap.indent(text, "    ")]


@given(positions())
def test_what_we_write_survives_pasting(position):
    for text in write_board(position), str(position):
        for paste in PASTINGS:
            assert read_board(paste(text), position.rules) == position


@given(positions(), st.sampled_from(["--", "-", ".."]))
def test_rows_with_marked_gaps_survive_pasting(position, gap):
    """Only a square block of cards, or bullets before it, needs the column numbers."""
    is_square = max(shape(position)) == position.rules.columns
    text = by_rows(position, gap=gap, ruler=is_square)
    for paste in PASTINGS:
        assert read_board(paste(text), position.rules) == position


@given(positions(), st.sampled_from([*ROW_STYLES, {"gap": None}]))
def test_no_damaged_form_is_misread_in_silence(position, style):
    rows, deal = by_rows(position, **style), Deal.from_number(position.rules, 1)
    columns = without_colons(write_board(position))
    texts = [
        paste(text) for text in (rows, with_blank_gaps(position)) for paste in PASTINGS
    ]
    for text in *texts, centred(rows), columns, squeezed(columns):
        found = read_surely(text, position.rules)
        event("read" if found else "told")
        if found not in (position, None) and shape(found) != shape(deal.position):
            # Centring can make the very picture of another board.
            assert text == centred(rows)
            assert all(map(is_in_the_middle, zip_longest(*found.columns)))


def is_in_the_middle(row):
    """Whether the row has as many gaps on its left as on its right, within two."""
    filled = [at for at, card in enumerate(row) if card]
    return abs(filled[0] - (len(row) - 1 - filled[-1])) <= 2


@functools.cache
def winning_line(name):
    """The positions on the way to a win."""
    start = Deal.from_number(name, 3).position
    moves = solver.solve(start).moves
    return [*accumulate(moves[:-1], Position.play, initial=start)]


@pytest.mark.parametrize("name", FIVE)
@pytest.mark.parametrize("style", [{}, {"name": pretty, "field": "{:<3}"}])
def test_rows_that_line_up_and_are_indented_are_read(name, style):
    texts = {p: by_rows(p, **style) for p in winning_line(name)}
    indented = {p: text for p, text in texts.items() if "\n " in text}
    assert len(indented) > 5
    for position, text in indented.items():
        found = read_surely(text, name)
        reaches_both_edges = position.columns[0] and position.columns[-1]
        assert found == position or (found is None and not reaches_both_edges)


@pytest.mark.parametrize("mark", ["-", "--", "__"])
def test_the_top_row_alone_may_mark_the_empty_columns(mark):
    text = f"Foundations: KH KC KD 9S\nCells: -\nKS {mark} QS TS - - - -\n"
    text += " " * len(f"KS {mark} QS ") + "JS"
    position = Position.from_piles("freecell", ["KS", "", "QS", "TS JS", *[""] * 4])
    # Under a single dash the cards do not line up, and the row is refused.
    assert read_surely(text, "freecell") == (None if mark == "-" else position)


def test_a_first_column_of_aces_is_not_taken_for_the_foundations():
    position = played(Deal.from_number("eight-off", 705).position, "1b 1d 1f 1k")
    text = without_colons(write_board(position)).partition("\n")[2]
    assert spelled(position.columns[0]) == "AC AD"
    assert read_board(text, "eight-off") == position


def test_a_printed_row_that_gained_or_lost_a_mark_is_refused():
    text = str(Position.from_piles("freecell", ["", "KS", "QS JS", "TS", *[""] * 4]))
    assert refusal(text.replace("\n--  ", "\n  ")).line == 6
    assert refusal(text.replace("\n .", "\n- .")).line == 7
    one_row = str(Position.from_piles("freecell", ["KS", "", "QS", *[""] * 5]))
    assert refusal(one_row.replace("KS  --", "KS")).line == 6


def test_spare_blanks_in_a_row_with_every_mark_move_no_card():
    position = Position.from_piles("freecell", ["KS", *[""] * 4, "QS", "", ""])
    assert read_board(str(position).replace("KS", "KS    "), "freecell") == position


def test_headers_show_where_the_first_column_is_when_the_last_is_empty():
    position = Position.from_piles("freecell", ["KS", "QS", "", "JS TS", *[""] * 4])
    assert read_board(by_rows(position), "freecell") == position


@pytest.mark.parametrize("name", FIVE)
def test_rows_that_were_stripped_or_closed_up_are_never_misread(name):
    start, *later = winning_line(name)
    for position in later:
        for text in stripped(by_rows(position)), by_rows(position, gap=None):
            found = read_surely(text, name)
            assert found in (position, None) or shape(found) == shape(start)


def test_rows_with_no_indentation_are_read_if_they_fit_only_one_way():
    head = "Cells: -\nFoundations: KH KC KD 8S\nKS    QS             JS\n"
    assert shape(read_board(head + "TS    9S", "freecell")) == [2, 0, 2, 0, 0, 0, 0, 1]
    assert refusal(head.replace("8S", "9S") + "TS").line == 3


@given(positions())
def test_a_named_layout_leaves_no_doubt(position):
    columns = without_colons(write_board(position))
    assert read_board(columns, position.rules, layout=Layout.COLUMNS) == position
    rows = by_rows(position, field="{:<2}", ruler=True)
    assert read_board(rows, position.rules, layout="rows") == position


@pytest.mark.parametrize("rules", BUILT_IN, ids=lambda rules: rules.name)
def test_a_fresh_deal_needs_no_marks(rules):
    position = Deal.from_number(rules, 9).position
    for text in by_rows(position, gap=None), without_colons(write_board(position)):
        found = read_surely(text, rules)
        # Penguin is square, and no two deals of Citadel need have one shape.
        may_be_unclear = rules.has_beak or rules is variants.CITADEL
        assert found == position or (may_be_unclear and found is None)


def test_a_deal_may_leave_a_column_empty():
    rules = variants.FREECELL.derive("gap", columns=4, heights=[18, 0, 17, 17])
    position = Deal.from_number(rules, 1).position
    closed = by_rows(position, gap=None)
    top_marked = re.sub(r"(?m)^(\w\w) ", r"\1 -- ", closed, count=1)
    assert read_board(closed, rules) == position
    assert read_surely(top_marked, rules) in (position, None)


def test_column_numbers_show_that_dashes_are_gaps_and_not_bullets():
    rules = variants.FREECELL.derive("narrow", columns=2)
    position = Position.from_piles(rules, ["", "KS QS"])
    assert read_board(by_rows(position, gap="-", ruler=True), rules) == position


def test_a_fresh_deal_may_be_spaced_carelessly():
    *rows, last = by_rows(FRESH).splitlines()
    assert read_board("\n".join([*rows, "  " + last]), "freecell") == FRESH


def test_rows_that_may_have_lost_their_indentation_are_refused():
    position = Deal.from_number("freecell", 1).position.play("1a")
    text = with_blank_gaps(position)
    assert read_board(text, "freecell") == position
    assert "put -- in every gap" in str(refusal(stripped(text)))
    found = read_board(stripped(text), "freecell", layout="rows")
    assert spelled(found.columns[0][-2:]) == "6D 9C"


@given(rules(), st.integers(1, 2**33 - 1))
def test_a_pack_is_dealt_by_the_rules(rules, number):
    pack, position = spelled(shuffled(number)), Deal.from_number(rules, number).position
    assert read_board(pack + "\n" * 13, rules) == position
    assert read_board(textwrap.fill(pack, 39), rules, layout="pack") == position


def test_a_layout_that_does_not_fit_is_refused():
    for layout, message in ("pack", "all 52 cards"), ("rows", "beneath a gap"):
        with pytest.raises(ParseError, match=message):
            read_board(LATE_TEXT, "freecell", layout=layout)
    with pytest.raises(ParseError, match="8 columns, but the board has 7"):
        read_board(by_rows(FRESH), "freecell", layout="columns")
    with pytest.raises(SetupError, match="'columns', 'rows', 'pack', not 'grid'"):
        read_board(LATE_TEXT, "freecell", layout="grid")


def test_rows_that_start_with_colons_are_not_columns_in_silence():
    for number in range(1, 21):
        start = Deal.from_number("freecell", number).position
        position = wander(Random(number), start, 6)
        text = re.sub(r"(?m)^(?=.. )", ": ", by_rows(position, gap="--")) + "\n"
        assert read_surely(text, "freecell") in (position, None)
        text = textwrap.indent(without_headers(by_rows(start)), ": ") + "\n"
        assert read_board(text, "freecell") == start


@pytest.mark.parametrize(
    ("name", "line"), [("freecell", "2a"), ("eight-off", "1b 2d 3f 4h")]
)
def test_an_unlabelled_top_row_of_cells_is_noticed(name, line):
    position = played(Deal.from_number(name, 1).position, line.replace("4h", "4k"))
    text = re.sub(
        "Found.*\nFreecells: (.*)",
        lambda m: m[1].strip(" -"),
        by_rows(position, gap="--"),
    )
    with pytest.raises(ParseError, match="start their line with 'Cells:'"):
        read_board(text, name)
    assert read_board(f"Cells: {text}", name) == position


def test_a_bare_penguin_deal_is_ambiguous_until_it_has_colons_or_a_ruler():
    columns = without_headers(write_board(PENGUIN))
    for text in (without_colons(columns), by_rows(PENGUIN)):
        assert re.search("columns or rows.*colon", str(refusal(text, "penguin")))
    assert read_board(columns, "penguin") == PENGUIN
    assert read_board(by_rows(PENGUIN), "penguin", layout="rows") == PENGUIN
    assert (
        read_board(without_headers(by_rows(PENGUIN, ruler=True)), "penguin") == PENGUIN
    )


@pytest.mark.parametrize("ruler", [False, True])
@pytest.mark.parametrize("position", [LATE, played(FRESH, "1a 2b 2c")])
def test_rows_with_their_gaps_closed_are_refused(position, ruler):
    assert "put -- in every gap" in str(
        refusal(by_rows(position, gap=None, ruler=ruler))
    )


def test_a_print_with_blank_gaps_that_lost_its_spacing_is_refused():
    assert "put -- in every gap" in str(refusal(squeezed(with_blank_gaps(LATE))))


def test_an_empty_first_column_is_not_told_from_indentation():
    columns = (LATE.columns[2], *LATE.columns[:2], *LATE.columns[3:])
    position = Position.from_piles(LATE.rules, columns, LATE.cells)
    assert "which columns are empty" in str(refusal(by_rows(position)))
    assert read_board(by_rows(position, gap="--"), "freecell") == position


def test_tapering_columns_are_refused_since_they_could_be_rows():
    text = without_colons(write_board(played(FRESH, "8a")))
    assert "columns or rows" in str(refusal(text))


def test_faults_in_rows_name_their_line():
    text = by_rows(LATE, gap="--")
    floating = refusal(text.replace("JD JS", "-- JS").replace("-- TH", "JD TH"))
    assert str(floating) == "line 6: JD lies beneath a gap"
    wide = refusal(text.replace("-- TC", "-- -- TC"))
    assert str(wide) == "line 3: this row goes beyond the last column"
    assert refusal(text.replace("\nQC QH -- ", "\nQC QH -- -- ")).line == 4
    askew = refusal(by_rows(LATE).replace("   TH", "     TH"))
    assert "the cards do not line up" in str(askew)


@pytest.mark.parametrize("spaces", [(0,), (7,), (0, 7), (0, 1), (3, 7), (6, 7)])
def test_blank_lines_are_spaces_when_they_add_up(spaces):
    columns = [column for column in LATE.columns if column]
    if len(spaces) == 1:
        columns[:1] = columns[0][:1], columns[0][1:]
    for index in spaces:
        columns.insert(index, ())
    position = Position.from_piles(LATE.rules, columns, LATE.cells)
    assert read_board(without_colons(write_board(position)), "freecell") == position


@pytest.mark.parametrize("space", ["", "\n\n"])
def test_blank_lines_that_do_not_add_up_are_refused(space):
    error = refusal(LATE_TEXT.replace(":\n", space))
    assert "8 columns, but the board has 6: start each column with a colon" in str(
        error
    )


def test_a_blank_line_beneath_a_title_is_not_taken_for_a_space():
    first, second, *rest = without_headers(write_board(FRESH)).splitlines()
    text = "\n".join(["My game", "", first + second[1:], *rest])
    assert "has 7" in str(refusal(text))


def test_an_indented_column_does_not_turn_the_board_into_rows():
    *lines, last = without_colons(write_board(played(FRESH, "8a"))).splitlines()
    assert read_surely("\n".join([*lines, "   " + last]), "freecell") is None


def test_a_centred_last_row_does_not_move_its_cards():
    rows = without_headers(by_rows(FRESH)).splitlines()
    text = "\n".join(row.strip().center(23) for row in rows)
    assert "indentation" in str(refusal(text))


@pytest.mark.parametrize("separator", [",", "\t"])
@pytest.mark.parametrize("place", [1, 2])
def test_a_spreadsheets_empty_fields_are_gaps(separator, place):
    columns = [""] * 8
    columns[place - 1], columns[2] = "KS JS", "QS TS"
    position = Position.from_piles("freecell", columns)
    rows = (separator.join(column[at : at + 2] for column in columns) for at in (0, 3))
    text = "Foundations: KH KC KD 9S\nCells: -\n" + "\n".join(rows)
    assert read_board(text, "freecell") == position


def test_a_stray_comma_in_a_field_loses_no_card():
    text = "Foundations: KH KC KD JS\nCells: -\nKS\tQS," + "\t" * 6
    assert read_board(text, "freecell").columns[1] == (Card.parse("QS"),)


def test_an_indenting_tab_is_not_counted_as_a_field():
    text = "Foundations: KH KC KD JS\n\tQS\t\t\t\t\t\tKS"
    assert refusal(text).line == 2


def test_rows_with_gaps_are_not_taken_for_columns_because_there_are_eight():
    columns = ["", "KS", "", "QS JS TS 9S 8S 7S 6S 5S", *[""] * 4]
    text = by_rows(Position.from_piles("freecell", columns))
    assert "which columns are empty" in str(refusal(text))


def test_a_gap_is_not_taken_for_the_distance_between_columns():
    rules = variants.FREECELL.derive("narrow", columns=3)
    position = Position.from_piles(rules, ["TS QS JS", "TD", "KS KD QD JD"])
    assert read_board(by_rows(position, name=pretty), rules) == position


@pytest.mark.parametrize("bullet", "-*")
@pytest.mark.parametrize("name", ["freecell", "penguin"])
def test_a_bulleted_list_is_not_taken_for_rows_with_an_empty_column(name, bullet):
    text = without_headers(write_board(Deal.from_number(name, 1).position))
    text = text.replace(":", bullet)
    assert "columns or rows" in str(refusal(text, name))
    assert (
        read_board(text, name, layout="columns") == Deal.from_number(name, 1).position
    )


@pytest.mark.parametrize("name", ["eight-off", "seahaven", "forecell"])
@pytest.mark.parametrize("ruler", [False, True])
def test_the_cells_of_a_deal_are_not_taken_for_a_last_row(name, ruler):
    position = Deal.from_number(name, 1).position
    rows = "\n".join(str(position).splitlines()[5 if ruler else 6 :])
    held = " ".join(str(card) for card in position.cells if card)
    assert "start their line with 'Cells:'" in str(refusal(f"{rows}\n{held} --", name))
    assert read_board(f"{rows}\nCells: {held}", name).columns == position.columns


@pytest.mark.parametrize("separator", [",", "\t"])
def test_an_empty_first_field_is_not_told_from_indentation_in_a_ragged_table(separator):
    position = Position.from_piles("freecell", ["", "KS JS", "QS TS", *[""] * 5])
    text = by_rows(position, gap="", between=separator)
    text = re.sub(f"(?m){separator}+$", "", text)
    assert "which columns are empty" in str(refusal(text))


def test_a_bulleted_game_in_play_is_not_guessed_at():
    position = played(FRESH, "1a 1b")
    text = re.sub("(?m)^:", "-", write_board(position))
    assert "columns or rows" in str(refusal(text))
    assert read_board(text, "freecell", layout="columns") == position


def test_a_print_with_blank_gaps_may_be_indented_with_tabs():
    assert read_board(textwrap.indent(with_blank_gaps(LATE), "\t"), "freecell") == LATE


def test_a_lone_row_that_could_be_the_cells_is_refused():
    text = "Foundations: KH KC KD QS\n.. .. KS .. .. .. .. .."
    assert "is the cells" in str(refusal(text, "eight-off"))
    assert spelled(read_board("Cells: -\n" + text, "eight-off").columns[2]) == "KS"


@pytest.mark.parametrize("name", ["freecell", "eight-off", "seahaven", "penguin"])
@pytest.mark.parametrize("gap", ["  ", "--"])
@pytest.mark.parametrize(
    "form",
    [
        "{cells}\n{rows}{numbers}",
        "{cells}\n\n{rows}{numbers}",
        "{cells}\n{numbers}{rows}",
        "Cells:\n{cells}\n{rows}",
        "{rows}\n{cells}",
        "{numbers}{rows}\n{cells}",
    ],
)
def test_unlabelled_cells_are_refused_wherever_they_stand(name, gap, form):
    for position in [p for p in winning_line(name)[1:20] if any(p.cells)]:
        text = by_rows(position, gap=gap, field="{:<2}", ruler=True)
        head, numbers, rows = re.match(r"(?s)(.*)Freec.*?\n(.*?\n)(.*)", text).groups()
        cells = " ".join(str(card) for card in position.cells if card)
        if form.startswith("Cells") and len(cells.split()) == len(position.columns):
            continue  # Under a bare label, a line that fills every column is a row.
        error = refusal(
            head + form.format(cells=cells, numbers=numbers, rows=rows), name
        )
        assert "start their line with 'Cells:'" in str(error)


def test_column_numbers_may_stand_below_the_rows():
    assert read_board(by_rows(PENGUIN) + "1 2 3 4 5 6 7", "penguin") == PENGUIN


@pytest.mark.parametrize("above", range(3))
@pytest.mark.parametrize("below", range(9))
def test_one_line_among_blank_ones_may_be_a_column_or_a_row(above, below):
    head, cards = "Cells: -\nHome: JC 4D JH JS\n", "JD TD 9D 8D 7D 6D 5D"
    text = head + "\n" * above + cards + "\n" * below
    assert "columns or rows" in str(refusal(text, "penguin"))
    assert shape(read_board(text, "penguin", layout="rows")) == [1] * 7


def test_column_numbers_out_of_order_are_not_ignored_as_a_title():
    text = by_rows(FRESH, ruler=True).replace("1 2 3", "3 2 1")
    assert str(refusal(text)) == "line 3: the column numbers must be in order"
