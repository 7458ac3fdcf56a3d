"""The model in use for each name: the latest refit, else the one before, else the shipped one."""

import logging
import shutil
from pathlib import Path

from bot.runtime.worker import compute
from models.durable import move, replacing, sync_folder
from models.errors import ExplainedError
from models.learning.model import Model
from models.story.story import StoryModels

log = logging.getLogger(__name__)


class ModelShelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded: dict[str, tuple[object, Model]] = {}
        self._damaged: dict[str, bool] = {}

    async def usable(self, name: str) -> Model:
        """The current model, if it passed its gate."""
        model = await self.current(name)
        if model.withheld:
            raise ExplainedError("model_withheld", failure=model.withheld)
        return model

    async def for_stories(self) -> StoryModels:
        winchance, draft = await self.usable("winchance"), await self.current("draft")
        return StoryModels(winchance.weights, None if draft.withheld else draft.weights)

    async def current(self, name: str) -> Model:
        return self._unchanged(name) or await compute(self.load, name)

    def load(self, name: str) -> Model:
        """Like `current`, but blocking."""
        if model := self._unchanged(name):
            return model
        stamp = self._stamp(name)
        model = self._read(self._latest(name))
        self._damaged[name] = model is None and stamp is not None
        model = model or self._read(self._previous(name)) or Model.shipped(name)
        self._loaded[name] = stamp, model
        return model

    def is_damaged(self, name: str) -> bool:
        """Whether the last load had to pass over the latest refit's file."""
        return self._damaged.get(name, False)

    def install(self, name: str, model: Model) -> None:
        """Put a model in use, keeping the one it replaces."""
        if self._read(self._latest(name)):
            with replacing(self._previous(name)) as unfinished:
                shutil.copyfile(self._latest(name), unfinished)
        self.overwrite(name, model)

    def overwrite(self, name: str, model: Model) -> None:
        model.save(self._latest(name))

    def restore(self, name: str) -> None:
        """Delete the latest refit, going back to the one before or to the shipped weights."""
        if self._read(self._previous(name)):
            move(self._previous(name), self._latest(name))
        elif self._latest(name).exists() and not self._is_shipped_but_withheld(name):
            self._latest(name).unlink()
            sync_folder(self._latest(name).parent)
        else:
            raise ExplainedError("already_shipped", name=name)

    def _is_shipped_but_withheld(self, name: str) -> bool:
        """Such a file only records the verdict, and removing it would undo the gate."""
        model, shipped = self.load(name), Model.shipped(name).card
        same_fit = (model.card.fitted_at, model.card.games) == (shipped.fitted_at, shipped.games)
        return same_fit and model.withheld is not None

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

    def _latest(self, name: str) -> Path:
        return self._folder / f"{name}.npz"

    def _previous(self, name: str) -> Path:
        return self._folder / f"{name}.previous.npz"
