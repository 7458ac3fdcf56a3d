"""Buttons and menus that outlive a restart: an id names its handler and holds all its state.

    @control("page")
    async def turn_page(interaction: Interaction, number: str) -> None: ...

    view = buttons(turn_page.button("Next", 2))

Ids are on messages that people keep, so a name and its state never change their meaning.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Self

from discord import SelectOption, ui

from cogs.common.replies import Interaction, answering
from models.errors import ExplainedError

Handler = Callable[..., Awaitable[None]]

_handlers: dict[str, Handler] = {}


@dataclass(frozen=True)
class Control:
    name: str

    def id(self, *state: object) -> str:
        """Makes an id. The handler gets each part as text, and None as the empty text."""
        return ":".join([self.name, *("" if part is None else str(part) for part in state)])

    def button(self, label: str, *state: object, **looks: Any) -> ui.Button[ui.View]:
        return ui.Button(label=label, custom_id=self.id(*state), **looks)

    def menu(
        self, placeholder: str, options: list[SelectOption], *state: object, **looks: Any
    ) -> ui.Select[ui.View]:
        custom_id = self.id(*state)
        return ui.Select(placeholder=placeholder, options=options, custom_id=custom_id, **looks)

    def handler(self, function: Handler) -> Self:
        """Registers what a click runs. `control` does it for one that is beside its buttons."""
        _handlers[self.name] = function
        return self


def control(name: str) -> Callable[[Handler], Control]:
    return Control(name).handler


def chosen(interaction: Interaction) -> list[str]:
    """Gives the values picked in a menu."""
    data: Any = interaction.data
    return data.get("values", [])


class Dispatcher(ui.DynamicItem[ui.Item[Any]], template=r"(?s).+"):
    @classmethod
    async def from_custom_id(cls, _: Any, item: ui.Item[Any], __: re.Match[str], /) -> Self:
        return cls(item)

    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        name, *state = self.custom_id.split(":")
        async with answering(interaction):
            if name not in _handlers:
                raise ExplainedError("control_out_of_date")
            await _handlers[name](interaction, *state)
