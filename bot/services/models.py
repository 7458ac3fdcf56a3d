"""The model in use for each name: the latest refit, else the one before, else the shipped one."""

import logging
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

from bot.runtime.worker import compute
from models.durable import move, replacing, sync_folder
from models.errors import ExplainedError
from models.learning.model import Model
from models.learning.weights import Weights
from models.story.models import StoryModels

log = logging.getLogger(__name__)


class ModelShelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[str, tuple[object, Model]] = {}
        self._damaged: dict[str, bool] = {}
        self._latest = cache(lambda name: folder / f"{name}.npz")  # every reply looks at it

    async def usable(self, name: str) -> Model:
        """Give the current model, or refuse if it is withheld."""
        model = await self.current(name)
        if model.withheld:
            raise ExplainedError("model_withheld", failure=model.withheld)
        return model

    async def weights(self, name: str) -> Weights | None:
        """Give the current model's weights, or None while it is withheld."""
        model = await self.current(name)
        return None if model.withheld else model.weights

    async def for_stories(self) -> StoryModels:
        return StoryModels._make([await self.weights(name) for name in StoryModels._fields])

    async def current(self, name: str) -> Model:
        return self._unchanged(name) or await compute(self.load, name)

    def load(self, name: str) -> Model:
        """Read the current model, if its file has changed. It blocks, unlike `current`."""
        if model := self._unchanged(name):
            return model
        stamp = self._stamp(name)
        model = self._read(self._latest(name))
        self._damaged[name] = model is None and stamp is not None
        model = model or self._read(self._previous(name)) or Model.shipped(name)
        if model.withheld:
            shipped = Model.shipped(name)
            # A verdict on other weights says nothing of those that a new release brings.
            if shipped.weights.digest not in (model.release, model.weights.digest):
                model = shipped
        self._loaded[name] = stamp, model
        return model

    def is_damaged(self, name: str) -> bool:
        """Say whether the last load had to pass over the latest refit's file."""
        return self._damaged.get(name, False)

    def install(self, name: str, model: Model) -> None:
        """Put a model in use, keeping the one it replaces."""
        if self._read(self._latest(name)):
            with replacing(self._previous(name)) as unfinished:
                shutil.copyfile(self._latest(name), unfinished)
        self.overwrite(name, model)

    def overwrite(self, name: str, model: Model) -> None:
        model.save(self._latest(name))

    def install_imported(self, models: dict[str, Model]) -> None:
        """Put them all in use or, if one cannot be written, none."""
        staged = {name: self._folder / f"{name}.staged" for name in models}
        try:
            for name, model in models.items():
                model.save(staged[name])
                if model.imported:
                    model.save(self._base(name, model.imported))
            for name in models:
                if self._read(self._latest(name)):
                    move(self._latest(name), self._previous(name))
                move(staged[name], self._latest(name))
        finally:
            for name in models:
                staged[name].unlink(missing_ok=True)
                self._delete_unused_bases(name)

    def imported_base(self, name: str) -> Model | None:
        """Give the imported weights that the model in use grew from, if any."""
        digest = self.load(name).imported
        return self._read(self._base(name, digest)) if digest else None

    def can_restore(self, name: str) -> bool:
        if self._read(self._previous(name)):
            return True
        if not self._latest(name).exists():
            return False
        # A copy of the shipped weights only records their verdict. Removing it would undo the gate.
        model = self.load(name)
        return not (model.withheld and model.weights.digest == Model.shipped(name).weights.digest)

    def restore(self, name: str) -> None:
        """Delete the latest refit, going back to the one before or to the shipped weights."""
        if not self.can_restore(name):
            raise ExplainedError("already_shipped", name=name)
        self._step_back(name)

    def discard(self, name: str, is_spoilt: Callable[[Model], bool]) -> bool:
        """Delete the spoilt refits, and say whether the latest was one."""
        if (previous := self._read(self._previous(name))) and is_spoilt(previous):
            self._previous(name).unlink()
        if not ((latest := self._read(self._latest(name))) and is_spoilt(latest)):
            return False
        if not self._previous(name).exists() and (base := self.imported_base(name)):
            self.overwrite(name, base)
        else:
            self._step_back(name)
        return True

    def _step_back(self, name: str) -> None:
        if self._read(self._previous(name)):
            move(self._previous(name), self._latest(name))
        else:
            self._latest(name).unlink()
            sync_folder(self._folder)
        self._delete_unused_bases(name)

    def _delete_unused_bases(self, name: str) -> None:
        models = filter(None, map(self._read, (self._latest(name), self._previous(name))))
        used = {self._base(name, model.imported) for model in models}
        for path in set(self._folder.glob(self._base(name, "*").name)) - used:
            path.unlink()

    def _unchanged(self, name: str) -> Model | None:
        stamp, model = self._loaded.get(name, (None, None))
        return model if stamp == self._stamp(name) else None

    def _stamp(self, name: str) -> object:
        # A refit runs in another process, so the file is the only news of it.
        try:
            status = self._latest(name).stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _read(self, path: Path) -> Model | None:
        try:
            return Model.load(path) if path.exists() else None
        except Exception as error:  # numpy, zipfile and zlib each fail in ways of their own
            log.warning("Passing over %s, which is damaged: %s", path, error)
            return None

    def _previous(self, name: str) -> Path:
        return self._folder / f"{name}.previous.npz"

    def _base(self, name: str, digest: str) -> Path:
        return self._folder / f"{name}.imported-{digest}.npz"
