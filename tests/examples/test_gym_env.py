"""The Gymnasium environment and its baseline agent."""

import sys

import gym_env
import gymnasium
import numpy as np
import pytest
from gym_env import SolitaireEnv, play_greedily
from gymnasium.utils.env_checker import check_env
from strategies import BUILT_IN, FIVE

from cellsolitaire import Game, variants

HOUSE = variants.FREECELL.derive("house", cell_to_cell=True, take_back=True)


def started(rules, number, **settings):
    env = SolitaireEnv(rules, **settings)
    env.reset(options={"deal": number})
    return env


def action(env, text):
    return env.rules.move_index(env.game.position.parse_move(text))


@pytest.mark.parametrize("name", [*FIVE, "somerset", "bakers-dozen"])
def test_gymnasium_finds_no_fault_and_gives_no_warning(name):
    check_env(gymnasium.make("CellSolitaire-v0", rules=name).unwrapped)


def observed(position):
    """An observation, card by card."""
    piles = [*position.columns, *([card] for card in position.cells)]
    numbers = [len(piles)] * 52 + [0] * 52 + [position.base_rank - 1]
    for place, pile in enumerate(piles):
        for card in filter(None, pile):
            numbers[card.index] = place
            numbers[52 + card.index] = len(pile) - 1 - pile.index(card)
    return numbers


@pytest.mark.parametrize("rules", [*BUILT_IN, HOUSE], ids=lambda rules: rules.name)
def test_each_mask_and_observation_is_new_and_true(rules):
    env = SolitaireEnv(rules)
    env.action_space.seed(1)
    for step in range(60):
        if step % 20 == 0:
            observation, info = env.reset(seed=step)
        mask, earlier, numbers = (
            info["action_mask"],
            observation,
            observed(env.game.position),
        )
        assert mask.flags.writeable
        assert mask.tolist() == env.action_masks().tolist()
        assert (mask.dtype, mask.shape) == (np.int8, (env.action_space.n,))
        assert tuple(env.moves[i] for i in mask.nonzero()[0]) == env.game.legal_moves()
        observation, *_, info = env.step(env.action_space.sample(mask))
        assert observation in env.observation_space
        assert earlier.tolist() == numbers
        assert not np.shares_memory(mask, info["action_mask"])


def test_an_observation_places_every_card():
    env = started("penguin", 1)
    observation, *_ = env.step(action(env, "2b"))
    jack_of_clubs, jack_of_diamonds, eight_of_clubs = 40, 41, 28
    cards = [jack_of_clubs, jack_of_diamonds, eight_of_clubs]
    assert observation[cards].tolist() == [14, 0, 8]
    assert observation[52:][cards].tolist() == [0, 6, 0]
    assert observation[104] == 10


def test_an_observation_is_true_after_the_game_is_replaced():
    env = started("freecell", 1)
    env.game = Game.new("freecell", 617)
    observation, *_ = env.step(action(env, "1a"))
    assert observation.tolist() == observed(env.game.position)


def test_a_masked_out_action_changes_nothing_and_is_explained():
    env = started("freecell", 1)
    _, reward, terminated, truncated, info = env.step(action(env, "a1"))
    assert (reward, terminated, truncated) == (-1, False, False)
    assert info["refusal"] == "There is no card in cell a."
    assert env.game == Game.new("freecell", 1, autoplay=True)


@pytest.mark.parametrize("number", [-1, 10_000])
def test_an_action_outside_the_space_is_refused(number):
    with pytest.raises(ValueError, match="is not in Discrete"):
        started("freecell", 1).step(number)


def test_the_reward_counts_autoplayed_cards_and_the_cap_truncates():
    env = started("freecell", 1, max_steps=2)
    assert env.step(action(env, "6a"))[1:4] == (0, False, False)
    assert env.step(action(env, "6b"))[1:4] == (3, False, True)


def test_taking_a_card_back_returns_its_reward():
    env = started(HOUSE, 1)
    rewards = [env.step(action(env, move))[1] for move in ("6a", "6b", "hsc", "ch")]
    assert rewards == [0, 3, -1, 1]


def test_a_dead_end_terminates():
    env = started("forecell", 1, max_steps=1)
    *_, terminated, truncated, info = env.step(0)
    assert (terminated, truncated, info["is_success"]) == (True, False, False)


def test_the_baseline_wins_some_deals_and_a_win_terminates():
    env = SolitaireEnv("eight-off")
    assert any(play_greedily(env, seed) > 0 and env.game.is_won for seed in range(20))
    *_, terminated, truncated, info = env.step(0)
    assert (terminated, truncated, info["is_success"]) == (True, False, True)


def test_the_baseline_runs_as_a_program(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["gym_env.py", "Baker's Game", "2"])
    gym_env.main()
    assert " of 2, with a mean return of " in capsys.readouterr().out
