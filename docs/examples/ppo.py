#!/usr/bin/env python3
"""PPO on a Batch: `ppo.py battleship 5` learns for five minutes."""
import os
import sys
import time
from typing import Any

# Before PyTorch loads it: its threads would fight PyTorch's for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
import torch  # noqa: E402
from torch import Tensor, nn  # noqa: E402

from threefronts import Batch  # noqa: E402

GAMES, STEPS, MINIBATCH, WIDTH = 128, 32, 128, 24
# The discount, and the largest reward that counts. A shot pays at once, and
# the result's luck would drown that. A fleet pays only much later.
PAYING = {"battleship": (0.5, 0.06), "betelgeuse": (0.98, 2.0)}
SETTINGS: dict[str, dict[str, Any]] = {
    "battleship": {"preset": "classic"},
    "betelgeuse": {"preset": "duel", "version": 1}}


def crosses(sea: Tensor, reach: int = 4) -> Tensor:
    """For each cell, the shots along its row and its column."""
    marks = torch.stack([1 - sea[..., 0] - sea[..., 1], sea[..., 1],
                         sea[..., 2]], 1)  # Open water, hits and sinkings.
    lines = [nn.functional.pad(marks, pad).unfold(axis, 2 * reach + 1, 1)
             for axis, pad in ((3, (reach, reach)), (2, (0, 0, reach, reach)))]
    return torch.cat(lines, 1).permute(0, 2, 3, 1, 4).flatten(3)


def around(cells: Tensor) -> Tensor:
    """For each cell, the sum of its four neighbours."""
    wide = nn.functional.pad(cells, (0, 0, 1, 1, 1, 1))
    return (wide[:, :-2, 1:-1] + wide[:, 2:, 1:-1]
            + wide[:, 1:-1, :-2] + wide[:, 1:-1, 2:])


class Policy(nn.Module):
    """The same few layers read each cell or star, and rate its choices."""

    def __init__(self, example: Tensor) -> None:
        super().__init__()
        self.is_sea = example.dim() == 4
        self.place = nn.Linear(self.places(example).shape[-1], WIDTH)
        self.context = nn.Linear(WIDTH, WIDTH)
        self.choices = nn.Linear(WIDTH, 3)
        self.whole = nn.Sequential(
            nn.Linear(WIDTH, 64), nn.ReLU(), nn.Linear(64, 2))

    def places(self, seen: Tensor) -> Tensor:
        return crosses(seen) if self.is_sea else seen

    def forward(self, seen: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """The log-chance of each choice, and the value of the position."""
        places = self.place(self.places(seen)).relu()
        context = self.context(around(places) if self.is_sea else places)
        places = (places + context).relu().flatten(1, -2)
        value, stay = self.whole(4 * places.mean(1)).split(1, 1)
        logits = 4 * self.choices(places)
        logits = (logits.transpose(1, 2).flatten(1) if self.is_sea
                  else torch.cat([logits.flatten(1), stay + 3], 1))
        return logits.masked_fill(masks == 0, -1e4).log_softmax(1), value[:, 0]


def act(policy: Policy, batch: Batch) -> list[Tensor]:
    """Takes a step, and gives all that learning needs of it."""
    seen, masks = torch.tensor(batch.observations), torch.tensor(batch.masks)
    with torch.no_grad():
        odds, value = policy(seen, masks)
    choice = (odds - torch.empty_like(odds).exponential_().log()).argmax(1)
    rewards, done = map(torch.from_numpy, batch.step(choice.numpy()))
    return [seen, masks, choice, odds.gather(1, choice[:, None])[:, 0], value,
            rewards, done]


def learn(policy: Policy, optimiser: torch.optim.Optimizer, batch: Batch,
          discount: float, most: float) -> None:
    *taken, values, rewards, done = map(
        torch.stack, zip(*(act(policy, batch) for _ in range(STEPS + 1))))
    gains = torch.zeros_like(values)  # Generalised advantage estimation.
    for step in reversed(range(STEPS)):
        ahead = values[step + 1] + 0.9 * gains[step + 1]
        gains[step] = (rewards[step].clamp(-most, most) - values[step]
                       + discount * ~done[step] * ahead)
    seen, masks, choices, old, gains, returns = (
        each[:STEPS].flatten(0, 1) for each in (*taken, gains, gains + values))
    gains = (gains - gains.mean()) / gains.std()
    for part in torch.randperm(len(gains)).repeat(2).view(-1, MINIBATCH):
        odds, value = policy(seen[part], masks[part])
        ratio = (odds.gather(1, choices[part, None])[:, 0] - old[part]).exp()
        gain = torch.min(ratio * gains[part],
                         ratio.clamp(0.8, 1.2) * gains[part])
        entropy = -(odds.exp() * odds).sum(1)
        error = (value - returns[part]).square()
        optimiser.zero_grad()
        torch.autograd.backward((5 * error - gain - 0.003 * entropy).mean())
        optimiser.step()


def score(policy: Policy, game: str, opponent: str, games: int = 400) -> float:
    """Its share of wins, in one game from each of so many fresh seeds."""
    batch = Batch(game, games, seed=10**9, opponent=opponent, **SETTINGS[game])
    wins, playing = 0, torch.ones(games, dtype=torch.bool)
    while playing.any():
        *_, rewards, done = act(policy, batch)
        wins += int((playing & (rewards > 0)).sum())
        playing &= ~done
    return wins / games


def main(game: str, minutes: float, reports: int = 5) -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)
    batch = Batch(game, GAMES, seed=1, opponent="casual", reward="dense",
                  **SETTINGS[game])
    policy = Policy(torch.tensor(batch.observations))
    optimiser = torch.optim.Adam(policy.parameters())
    share, steps = 0.0, 0
    for report in range(1, reports + 1):
        while share < report / reports:
            began = time.process_time()
            optimiser.param_groups[0]["lr"] = 0.003 * (1.05 - share)
            learn(policy, optimiser, batch, *PAYING[game])
            share += (time.process_time() - began) / 60 / minutes
            steps += GAMES * STEPS
        print(f"{share * minutes:.1f} min, {steps:,} steps: wins "
              f"{score(policy, game, 'casual'):.0%} against casual",
              flush=True)
    print(f"and {score(policy, game, 'skilled'):.0%} against skilled")


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
