"""What a run keeps: its checkpoint, its best weights and its curve."""
import csv
import io
import os
import pickle
from pathlib import Path
from typing import Any

import torch
from matplotlib.figure import Figure

from threefronts._core import Game
from threefronts._platform import lock_folder
from threefronts.train.subject import Row, Subject


class Folder:
    """Each file is replaced in one step, so a kill leaves them all whole."""

    def __init__(self, path: Path, settings: dict[str, Any]) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._settings = settings
        if not lock_folder(path):
            raise ValueError(f"another run is using {path}")

    def load(self) -> dict[str, Any] | None:
        """The checkpoint of an earlier run with the same settings."""
        path = self.path / "checkpoint.pt"
        if not path.exists():
            if (self.path / "best.tfnet").exists():
                raise ValueError(f"{self.path} has a best.tfnet but no "
                                 "checkpoint.pt; choose another folder")
            return None
        try:
            state: dict[str, Any] = torch.load(path, "cpu", weights_only=True)
            # An option that came after the checkpoint had its default.
            defaults = Game(self._settings["game"]).rules
            before = {key: repr(value) for key, value in defaults.items()}
            # Only the self-taught agent's checkpoints may lack the network.
            before |= {"--network": repr("zero")} | state["settings"]
        except (pickle.UnpicklingError, EOFError, LookupError, OSError,
                RuntimeError, TypeError) as error:
            raise ValueError(f"{path} is damaged") from error
        changes = [f"{key} was {before.get(key)}, and is now {value}"
                   for key, value in self._settings.items()
                   if before.get(key) != repr(value)]
        if changes:
            raise ValueError(
                f"cannot resume {self.path}: {'; '.join(changes)}")
        return state

    def save(self, state: dict[str, Any]) -> None:
        settings = {key: repr(value) for key, value in self._settings.items()}
        data = io.BytesIO()
        torch.save(state | {"settings": settings}, data)
        self.write("checkpoint.pt", data.getvalue())

    def write(self, name: str, data: bytes) -> None:
        draft = self.path / f".{name}.part"
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path / name)

    def write_curve(self, rows: list[Row], subject: Subject[Any]) -> None:
        text = io.StringIO()
        sheet = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        sheet.writeheader()
        sheet.writerows(rows)
        self.write("progress.csv", text.getvalue().encode())

        figure = Figure(figsize=(7, 4), layout="constrained")
        plot = figure.subplots()
        for name, rating in subject.landmarks.items():
            plot.axhline(rating, color="0.8", linewidth=1)
            plot.text(0.99, rating, name, color="0.4", ha="right",
                      va="bottom", transform=plot.get_yaxis_transform())
        plot.plot([row["minutes"] for row in rows],
                  [row["elo"] for row in rows], marker=".")
        plot.set(xlabel="Minutes", ylabel=subject.elo_label,
                 title=f"{rows[-1]['games']:,} games of self-play")
        picture = io.BytesIO()
        figure.savefig(picture, format="png", metadata={"Software": None})
        self.write("curve.png", picture.getvalue())
