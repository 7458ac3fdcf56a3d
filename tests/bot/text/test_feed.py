import pytest

from bot.text.feed import announcement
from models.league.ranks import LeagueRank, RankNews
from tests.support.members import finish_game, open_community

MEMBER = 10**19  # ids are at most this long


@pytest.fixture
async def story():
    async with open_community() as club:
        await club.start_feed()
        ana = await club.join(1, "Ana")
        await club.clock.run_for(10)
        finish_game(club.riot, {0: ana})
        await club.run_feed(60)
        return club.posts[0].story


async def test_ten_friends_with_all_their_news_fit_one_message(story):
    news = RankNews(LeagueRank("GRANDMASTER", "I", 1200, 30, 0), 30, promoted=True, streak=30)
    slots = range(10)
    text = announcement(story, {n: MEMBER + n for n in slots}, dict.fromkeys(slots, news))
    assert len(text.encode("utf-16-le")) <= 4000
    assert [text.count(each) for each in ("<@", "Promoted", "Victory", "Defeat")] == [10, 10, 1, 1]


@pytest.mark.parametrize(
    ("change", "told"), [(None, "Gold IV"), (0, "Gold IV, 0 LP"), (-18, "−18 LP → Gold IV, 0 LP")]
)
async def test_a_loss_is_a_plain_figure(story, change, told):
    text = announcement(story, {0: MEMBER}, {0: RankNews(LeagueRank("GOLD", "IV"), change)})
    assert text.splitlines()[1].endswith(f" · {told}")
