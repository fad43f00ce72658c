"""A training run: the trainer, with a clock, evaluations and a folder."""
import copy
import time
from collections.abc import Callable
from concurrent.futures import Executor

import numpy as np

from threefronts.train.folder import Folder
from threefronts.train.subject import Row
from threefronts.train.trainer import Trainer

LONGEST_PAUSE = 120  # Seconds from one evaluation and checkpoint to the next.


class Run:
    """It goes on from the folder's checkpoint, if there is one."""

    def __init__(self, trainer: Trainer, folder: Folder,
                 threads: Executor) -> None:
        self._trainer = trainer
        self._folder = folder
        self._threads = threads
        self._best = copy.deepcopy(trainer.network)
        self._rows: list[Row] = []
        self._began = time.monotonic()
        if state := folder.load():
            trainer.restore(state["trainer"])
            self._best.load_state_dict(state["best"])
            self._rows = [{key: float(text) if "." in text else int(text)
                           for key, text in row.items()}
                          for row in state["rows"]]
            self._began -= state["milliseconds"] / 1000

    @property
    def seconds(self) -> float:
        """Over all its sittings."""
        return time.monotonic() - self._began

    def train(self, progress: Callable[[], float],
              is_interrupted: Callable[[], bool]) -> None:
        """Goes on until `progress` reaches 1."""
        due = self._next_evaluation()
        while (done := progress()) < 1 and not is_interrupted():
            self._trainer.round(done)
            if self.seconds >= due and self._trainer.losses:
                self._evaluate(done)
                due = self._next_evaluation()
        self._trainer.learn(min(done, 1))
        if self._trainer.losses:
            self._evaluate(min(done, 1))
        self._save()

    def _next_evaluation(self) -> float:
        """They come often at first, when there is most to see."""
        return self.seconds + min(LONGEST_PAUSE, max(10, self.seconds / 2))

    def _evaluate(self, progress: float) -> None:
        subject, games = self._trainer.subject, self._trainer.games
        latest = subject.player(self._trainer.network)
        scores, elo = subject.measure(latest, self._threads)
        if subject.replaces(latest, subject.player(self._best), self._threads):
            self._best = copy.deepcopy(self._trainer.network)

        length = float(np.mean(list(self._trainer.lengths)))
        losses = {f"{name}_loss": round(float(np.mean(each)), 4)
                  for name, each in self._trainer.losses.items()}
        self._trainer.losses.clear()
        row = {"minutes": round(self.seconds / 60, 2), "games": games,
               "games_per_hour": round(3600 * games / self.seconds),
               "actions_per_game": round(length, 1),
               **losses, **scores, "elo": elo}
        self._rows.append(row)
        self._save()
        against = ", ".join(
            f"{level} {share:.0%}" for level, share in scores.items())
        print(f"{progress:4.0%} {row['minutes']:5.1f} min "
              f"{games:9,} games, {row['games_per_hour']:,} an hour; "
              f"Elo {row['elo']}: {against}", flush=True)

    def _save(self) -> None:
        # PyTorch 1 loads a checkpoint safely only if it holds no floats.
        self._folder.save({
            "trainer": self._trainer.state(), "best": self._best.state_dict(),
            "milliseconds": round(1000 * self.seconds),
            "rows": [{key: repr(value) for key, value in row.items()}
                     for row in self._rows]})
        subject = self._trainer.subject
        self._folder.write("best.tfnet", subject.player(self._best).encode())
        if self._rows:
            self._folder.write_curve(self._rows, subject)
