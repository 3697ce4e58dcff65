"""A Gymnasium environment for any variant, and a baseline agent to beat.

Run the agent with ``python examples/gym_env.py [VARIANT] [EPISODES]``, or import
this module and call ``gymnasium.make("CellSolitaire-v0", rules="penguin")``.
"""

import argparse
from itertools import combinations
from random import Random
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cellsolitaire import (
    CellSolitaireError,
    Deal,
    Game,
    IllegalMoveError,
    Position,
    Rules,
    variants,
)

Observation: TypeAlias = NDArray[np.int64]
Action: TypeAlias = int | np.int64
Info: TypeAlias = dict[str, Any]


class SolitaireEnv(gymnasium.Env[Observation, Action]):
    """Each episode is one deal. An action is an index into ``rules.all_moves()``.

    An observation is 105 numbers: each card's pile, in the order of `Card.index`
    (the columns, then the cells, then home); how many cards cover each card in its
    column; and the base rank, from 0 for the ace.

    The reward is the number of cards that went home, or -1 for one taken back. A
    masked-out action changes nothing, costs 1, and is explained in ``info["refusal"]``.
    A win or a dead end terminates the episode, and it is truncated after ``max_steps``
    actions.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012
    game: Game
    _observed: Position

    def __init__(
        self,
        rules: Rules | str = "freecell",
        *,
        autoplay: bool = True,
        max_steps: int = 300,
        render_mode: str | None = None,
    ) -> None:
        self.rules = variants.get(rules)
        self.autoplay = autoplay
        self.max_steps = max_steps
        self.render_mode = render_mode
        self.moves = self.rules.all_moves()
        self.action_space = spaces.Discrete(len(self.moves))
        self._home = self.rules.columns + self.rules.cells
        piles = self._home + 1
        self.observation_space = spaces.MultiDiscrete([piles] * 52 + [52] * 52 + [13])

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start a random deal, or the one numbered by ``options={"deal": 617}``."""
        super().reset(seed=seed)
        if options and "deal" in options:
            deal = Deal.from_number(self.rules, options["deal"])
        else:
            deal = Deal.random(self.rules, Random(self.np_random.bytes(8)))
        self.game = Game(deal, autoplay=self.autoplay)
        self._steps = 0
        start = self.game.position
        info = self._info(start.action_mask(), start.is_won)
        return self._observation(start, None), info

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        if not 0 <= action < len(self.moves):
            raise ValueError(f"{action} is not in {self.action_space}")
        before = self.game.position
        try:
            self.game = self.game.play(self.moves[action])
        except IllegalMoveError as error:
            after, reward, refusal = before, -1, error.refusal.message
        else:
            after, refusal = self.game.position, ""
            reward = after.home_count - before.home_count
        self._steps += 1
        mask, is_won = after.action_mask(), after.is_won
        terminated = is_won or 1 not in mask
        truncated = not terminated and self._steps >= self.max_steps
        info = self._info(mask, is_won)
        info["refusal"] = refusal
        observation = self._observation(after, None if reward > 0 else before)
        return observation, float(reward), terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """A new array with 1 for each legal action. sb3-contrib calls it by name."""
        return as_array(self.game.position.action_mask())

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None

    def _observation(self, position: Position, before: Position | None) -> Observation:
        """Give `before` if no card has gone home since, to skip unchanged columns."""
        if before is None or before is not self._observed:
            self._numbers = bytearray([self._home] * 52 + [0] * 52)
            self._numbers.append(position.base_rank - 1)
            before = None
        numbers, self._observed = self._numbers, position
        for place, column in enumerate(position.columns):
            if before is None or column is not before.columns[place]:
                cover = len(column)
                for card in column:
                    cover -= 1
                    numbers[card.index] = place
                    numbers[52 + card.index] = cover
        for place, held in enumerate(position.cells, self.rules.columns):
            if held:
                numbers[held.index] = place
        return np.array(numbers, np.int64)

    def _info(self, mask: bytes, is_won: bool) -> Info:
        return {
            "action_mask": as_array(mask),
            "deal": self.game.deal.number,
            "is_success": is_won,
        }


def as_array(mask: bytes) -> NDArray[np.int8]:
    """A copy, since an array that shared the bytes could not be written to."""
    return np.frombuffer(bytearray(mask), np.int8)


gymnasium.register("CellSolitaire-v0", entry_point=f"{__name__}:SolitaireEnv")


def score(position: Position) -> int:
    """A guess at a position's worth: cards home, room, and few low cards buried."""
    buried = 0
    for column in position.columns:
        heights = [(card.rank - position.base_rank) % 13 for card in column]
        buried += sum(under < over for under, over in combinations(heights, 2))
    room = position.empty_cell_count + 2 * position.empty_column_count
    return 3 * position.home_count + 3 * room - buried


def play_greedily(env: SolitaireEnv, seed: int) -> float:
    """Play an episode, looking one move ahead and avoiding repeats. Give its return."""
    _, info = env.reset(seed=seed)
    seen: set[bytes] = set()
    total, is_over = 0.0, False

    def preference(action: Action) -> tuple[bool, int]:
        after = env.game.position.play(env.moves[action])
        return after.key() not in seen, score(after)

    while not is_over:
        seen.add(env.game.position.key())
        # A few deals are dead ends from the start. Any action ends those.
        action = max(np.flatnonzero(info["action_mask"]), key=preference, default=0)
        _, reward, terminated, truncated, info = env.step(action)
        total, is_over = total + reward, terminated or truncated
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the baseline agent.")
    parser.add_argument("variant", nargs="?", default="freecell")
    parser.add_argument("episodes", nargs="?", type=int, default=100)
    arguments = parser.parse_args()
    if arguments.episodes < 1:
        parser.error("episodes must be 1 or more")
    try:
        env = SolitaireEnv(arguments.variant)
    except CellSolitaireError as error:
        parser.error(str(error))
    wins, total = 0, 0.0
    for seed in range(arguments.episodes):
        total += play_greedily(env, seed)
        wins += env.game.is_won
    mean = total / arguments.episodes
    print(f"Won {wins} of {arguments.episodes}, with a mean return of {mean:.1f}.")


if __name__ == "__main__":
    main()
