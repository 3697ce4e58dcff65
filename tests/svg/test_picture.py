"""Pictures, read back as a browser would read them."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import positions

from cellsolitaire import (
    Cell,
    Column,
    Deal,
    Foundation,
    Game,
    Move,
    ParseError,
    Position,
    Rank,
    SetupError,
    Spaces,
    Suit,
    Words,
    svg,
    variants,
)

FREECELL = Deal.from_number("freecell", 1).position
ENDGAME = Position.from_piles(
    variants.FREECELL, ["KS QH JS", "", "KH QS", "KD", "", "", "", ""], [None, "KC"]
)
PILES = st.one_of(
    st.builds(Column, st.integers(-1, 13)),
    st.builds(Cell, st.integers(-1, 12)),
    st.builds(Foundation, st.none() | st.sampled_from(Suit)),
)


def drawn(position, highlight=None, **options):
    root = ElementTree.fromstring(svg.board(position, highlight, **options))
    for node in root.iter():
        node.tag = node.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return root


def words(root):
    return [node.text for node in root.findall("text")]


def box(node):
    return tuple(int(node.get(name)) for name in ("x", "y", "width", "height"))


def faces(root):
    """Each card's place, rank, suit outline and colour, in drawing order."""
    return [
        ((int(rank.get("x")), int(rank.get("y"))), rank.text, suit.get("d"), ink)
        for rank, suit in root.findall("g[text]")
        for ink in {rank.get("fill"), suit.get("fill")}
    ]


def ringed(root):
    """The ranks inside each ring of a highlight."""
    return [
        [
            rank
            for (x, y), rank, *_ in faces(root)
            if left < x < left + width and top < y < top + height
        ]
        for left, top, width, height in map(box, root.findall("rect[@fill='none']"))
    ]


@settings(max_examples=40)
@given(positions())
def test_each_card_in_view_is_drawn_once_in_its_own_place(position):
    tops = [pile[-1] for pile in position.foundations if pile]
    upper = [*filter(None, position.cells), *tops]
    cards = upper + [card for column in position.columns for card in column]
    found = dict(zip(cards, faces(drawn(position)), strict=True))

    assert all(found[card][1] == card.rank.label for card in cards)
    for feature, index in (("suit", 2), ("color", 3)):
        pairs = {(getattr(card, feature), found[card][index]) for card in cards}
        assert len(pairs) == len(dict(pairs)) == len({look for _, look in pairs})
    for row in (upper, [column[0] for column in position.columns if column]):
        across = [found[card][0][0] for card in row]
        assert across == sorted(set(across))
    for column in filter(None, position.columns):
        across, down = zip(*(found[card][0] for card in column), strict=True)
        assert len(set(across)) == 1
        assert list(down) == sorted(set(down))


@settings(max_examples=40)
@given(positions(), st.builds(Move, PILES, PILES, st.integers(-1, 14)))
def test_any_move_can_be_marked_and_nothing_leaves_the_picture(position, move):
    root = drawn(position, move)
    width, height = int(root.get("width")), int(root.get("height"))
    for x, y, across, down in map(box, root.iter("rect")):
        assert 0 <= x < x + across <= width
        assert 0 <= y < y + down <= height
    assert f"{'Illegal move' if position.why_not(move) else 'Move'} {move}" in words(
        root
    )


@pytest.mark.parametrize("name", variants.names())
def test_a_picture_shares_nothing_with_its_page_and_loads_nothing(name):
    position = Deal.from_number(name, 2).position
    root = drawn(position, "1a")
    tags = {node.tag for node in root.iter()}
    assert tags == {"svg", "title", "desc", "rect", "g", "text", "path"}
    assert not re.search(r"\b(id|class|href)=|url\(", svg.board(position, "1a"))
    assert root.get("viewBox") == "0 0 {2} {3}".format(*box(root.find("rect")))
    assert "max-width:100%" in root.get("style")


def test_piles_are_named_as_in_notation():
    rules = variants.FREECELL.derive("big", columns=13, cells=12)
    shown = words(drawn(Deal.from_number(rules, 1).position))
    names = [word for word in shown if word.islower() or word.isdigit()]
    assert names == [*"abcdefgklmnohhhh", *map(str, range(1, 14))]


def test_penguin_shows_its_flippers_its_beak_and_what_spaces_take():
    columns = ["7H 6H 5H 4H 3H 2H AH KH QH JH TH 9H 8H", *[""] * 6]
    root = drawn(Position.from_piles(variants.PENGUIN, columns, base_rank=Rank.SEVEN))
    assert {"Flippers", "Beak: 7 · Spaces take: 6"} <= set(words(root))
    assert words(root)[-12:] == [*"263646566676"]
    assert "Flipper g: empty" in root.findtext("desc")


def test_the_beak_is_marked_until_it_goes_home():
    columns = ["6H 5H 4H 3H 2H AH KH QH JH TH 9H 8H", "7H", *[""] * 5]
    position = Position.from_piles(variants.PENGUIN, columns, base_rank=Rank.SEVEN)
    boards = position, position.play("2a"), position.play("2h"), FREECELL
    assert [len(drawn(each).findall("path[@stroke]")) for each in boards] == [
        1,
        1,
        0,
        0,
    ]


def test_spaces_that_take_nothing_say_so():
    rules = variants.FREECELL.derive("shut", columns=2, cells=0, spaces=Spaces.NONE)
    shown = words(drawn(Position.from_piles(rules, ["KS", ""])))
    assert {"Spaces take: nothing", "\N{MULTIPLICATION SIGN}"} <= set(shown)
    assert "Cells" not in shown


def test_the_text_alternative_gives_the_whole_board_and_the_move():
    root = drawn(ENDGAME, "12v2")
    assert (root.get("role"), root.findtext("title")) == ("img", "FreeCell")
    assert root.findtext("desc") == (
        "Foundations: queen of clubs, queen of diamonds, jack of hearts, 10 of spades. "
        "Cell a: empty. Cell b: king of clubs. Cell c: empty. Cell d: empty. "
        "Columns are listed from the buried card to the exposed one. "
        "Column 1: king of spades, queen of hearts, jack of spades. Column 2: empty. "
        "Column 3: king of hearts, queen of spades. Column 4: king of diamonds. "
        "Column 5: empty. Column 6: empty. Column 7: empty. Column 8: empty. "
        "Move 12v2. "
        "The queen of hearts and the card on it move from column 1 into empty column 2."
    )


@pytest.mark.parametrize(
    ("move", "rings"),
    [
        (None, []),
        ("12v2", [["Q", "J"], []]),
        ("34", [["Q"], ["K"]]),
        ("1h", [["J"], ["10"]]),
        ("bh", [["K"], ["Q"]]),
        ("1b", [["J"], ["K"]]),
        ("11", [["J"]]),
        ("19", [["J"]]),
        ("h4", [["Q", "Q", "J", "10"], ["K"]]),
        (Move(Column(-1), Cell(-1)), []),
    ],
)
def test_a_highlight_rings_the_cards_that_move_and_where_they_land(move, rings):
    assert ringed(drawn(ENDGAME, move)) == rings


@pytest.mark.parametrize(
    ("move", "rings"),
    [("hh2", [["J"], []]), ("hs1v3", [["10"], ["J"]]), ("hsh", [["10"]])],
)
def test_a_take_back_is_ringed_on_its_own_foundation(move, rings):
    rules = variants.FREECELL.derive("house", take_back=True)
    root = drawn(Position.from_piles(rules, ENDGAME.columns, ENDGAME.cells), move)
    assert ringed(root) == rings
    assert {"hc", "hd", "hh", "hs"} <= set(words(root))


@pytest.mark.parametrize("language", Words.languages())
@pytest.mark.parametrize("name", variants.names())
def test_a_picture_speaks_the_language_given_and_cuts_no_caption_short(name, language):
    position, spoken = Deal.from_number(name, 3).position, Words(language)
    root = drawn(position, "11", words=spoken)
    assert root.get("lang") == language
    assert root.findtext("desc").startswith(spoken.board(position))
    assert root.findtext("desc").endswith(spoken.refusal(position, "11"))
    assert all(c in " ".join(words(root)) for c in spoken.captions(position).values())


def test_a_narrow_board_makes_room_for_its_notes():
    rules = variants.PENGUIN.derive("narrow", columns=2, cells=0, spaces=Spaces.NONE)
    root = drawn(Deal.from_number(rules, 1).position, words=Words("es"))
    assert "Pico: jota · Las columnas vacías no se rellenan" in words(root)


@pytest.mark.parametrize("move", ["1-13", "13-1", "1h", "13h"])
def test_an_arrow_across_thirteen_columns_stays_in_the_picture(move):
    root = drawn(Deal.from_number("bakers-dozen", 1).position, move)
    shaft = root.find("g/path[@fill='none']").get("d")
    _, start, _, bend, _, end = map(float, re.findall(r"-?[\d.]+", shaft))
    assert 0 < (start + 2 * bend + end) / 4 < int(root.get("height")) - 20


def test_a_language_tag_is_not_taken_for_words():
    with pytest.raises(SetupError, match=r"words must be a Words.*make one with"):
        svg.board(FREECELL, words="fr")


def test_an_illegal_move_looks_different_and_says_why():
    legal, illegal = drawn(ENDGAME, "1a"), drawn(ENDGAME, "1b")
    rings = (root.find("rect[@fill='none']") for root in (legal, illegal))
    assert len({ring.get("stroke") for ring in rings}) == 2
    assert illegal.findtext("desc").endswith(ENDGAME.why_not("1b").message)


def test_a_move_home_is_put_into_words():
    words = "Move 1h. The jack of spades moves from column 1 to its foundation."
    assert words in svg.board(ENDGAME, "1h")


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("</title><script>x</script>", None),
        ("a & b &amp; ]]> \"c\" 'd'", None),
        ("空当接龙 ♠", None),
        ("a\x00b\x1bc\ud800d\ufffee\u202ef", "a b c d e f"),
    ],
)
def test_a_variants_words_stay_text(title, expected):
    rules = variants.FREECELL.derive("odd", title=title, cell_name=title)
    position = Deal.from_number(rules, 1).position
    root = drawn(position, "ab")
    assert root.findtext("title") == words(root)[0] == (expected or title)
    assert [n.tag for n in root.iter()] == [n.tag for n in drawn(FREECELL, "ab").iter()]
    assert svg.board(position).isascii()


def test_a_long_title_is_cut_short_in_the_picture_but_not_in_its_alternative():
    rules = variants.FREECELL.derive("long", title="<W>" * 500)
    root = drawn(Deal.from_number(rules, 1).position)
    assert re.fullmatch(r"[<W>]{20,50}…", words(root)[0])
    assert root.findtext("title") == rules.title


@pytest.mark.parametrize("highlight", ["", "zz", 3, b"1a", Column(0), ["1a"]])
def test_a_highlight_that_is_no_move_is_refused(highlight):
    with pytest.raises(ParseError, match="is not a move"):
        svg.board(FREECELL, highlight)


@pytest.mark.parametrize("position", [None, "freecell", variants.FREECELL])
def test_only_a_position_deal_or_game_is_drawn(position):
    with pytest.raises(SetupError, match="position must be a Position"):
        svg.board(position)


def test_positions_and_games_show_themselves_in_notebooks():
    game = Game.new("penguin", 1).play("1a")
    assert game._repr_svg_() == game.position._repr_svg_() == svg.board(game.position)


def test_the_title_is_in_the_language_of_the_picture():
    position = Deal.from_number("relaxed-freecell", 1).position
    assert svg.board(position, words=Words("fr")).count(">FreeCell assoupli<") == 2
