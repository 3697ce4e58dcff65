import pytest

from cellsolitaire import Game, Rules, Words

PLURALS = """
pouch pouches, box boxes, glass glasses, dish dishes, quiz quizzes, stomach stomachs,
pantry pantries, tray trays, shelf shelves, knife knives, roof roofs, safe safes,
hero heroes, silo silos, foot feet, boot boots, mouse mice, house houses, ox oxen,
fox foxes, child children, guardsman guardsmen, talisman talismans, sheep sheep,
Pouch Pouches, BOX BOXES, free_cell free_cells, bag_of_holding bags_of_holding
"""


@pytest.mark.parametrize("pair", PLURALS.split(","), ids=str.strip)
def test_a_variants_own_name_for_a_cell_takes_its_english_plural(pair):
    name, plural = (word.replace("_", " ") for word in pair.split())
    rules = Rules(name="own", cell_name=name, filled_cells=[0, 1])
    position, heading = Game.new(rules, 1).position, plural[0].upper() + plural[1:]
    assert f"There are 4 {plural}, and" in Words().rules(rules)
    assert f"fill 2 {plural}." in Words().rules(rules)
    assert Words().captions(position)["cells"] == heading
    assert f"\n{heading}: a[" in str(position)
