from bot.charts.recap import fitted_name
from models.league.champions import shipped_champions


def test_every_champions_name_is_shown_whole():
    names = [champion.name for champion in shipped_champions()]
    assert [fitted_name(name)[0] for name in names] == names
    assert fitted_name("W" * 40)[0].endswith("…")
