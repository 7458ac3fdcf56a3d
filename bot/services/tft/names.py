"""Fetches the names of TFT's units and traits from Data Dragon."""

import msgspec

from bot.riot.ddragon import DataDragon
from bot.store.tft_names import TftNameStore


class _Listed(msgspec.Struct):
    id: str
    name: str | None = None


class _Listing(msgspec.Struct):
    data: dict[str, _Listed]  # a key may be a path, so only `id` is the code name

    @property
    def names(self) -> dict[str, str]:
        return {each.id: name for each in self.data.values() if (name := (each.name or "").strip())}


async def refresh_tft_names(store: TftNameStore, ddragon: DataDragon) -> None:
    version = await ddragon.newest_version()
    units = await ddragon.data(version, "tft-champion", _Listing)
    traits = await ddragon.data(version, "tft-trait", _Listing)
    await store.add(units.names, traits.names)
