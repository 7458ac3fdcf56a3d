"""Ranks, and their changes. A fall is a plain figure: no demotion or losing streak is named."""

from bot.text.formats import signed
from models.league.ranks import APEX_TIERS, LeagueRank, RankNews

_SHORTEST_STREAK = 3


def tier_name(tier: str) -> str:
    return tier.title()


def rank_name(rank: LeagueRank) -> str:
    tier = tier_name(rank.tier)
    return tier if rank.tier in APEX_TIERS else f"{tier} {rank.division}"


def rank_with_lp(rank: LeagueRank) -> str:
    return f"{rank_name(rank)}, {rank.lp:,} LP"


def rank_news(news: RankNews) -> list[str]:
    """Leaves out the LP of a rank that is not tied to the game, as it may be from before it."""
    name = rank_name(news.rank)
    if news.lp_change is None:
        return [f"🎉 **Placed in {name}**" if news.just_placed else name]
    change, rank = signed(news.lp_change, "d"), rank_with_lp(news.rank)
    if news.promoted:
        told = [f"**{change} LP**", f"🎉 **Promoted to {name}**"]
    elif news.lp_change > 0:
        told = [f"**{change} LP** → {rank}"]
    else:
        told = [f"{change} LP → {rank}" if news.lp_change else rank]
    return [*told, f"🔥 {news.streak} wins in a row"] if news.streak >= _SHORTEST_STREAK else told
