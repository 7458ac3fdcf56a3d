import msgspec

from bot.riot.replies import ActiveGame, LeagueEntry, Mastery, Rank, RiotAccount


def test_real_replies_decode(real_data):
    def read(name, shape):
        return msgspec.json.decode((real_data / "replies" / name).read_bytes(), type=shape)

    assert read("account-v1.json", RiotAccount).tag_line == "0000"
    assert read("league-v4-entries.json", list[LeagueEntry])[0].puuid
    assert read("champion-mastery-v4.json", list[Mastery])[0].champion_points == 74139
    assert read("league-v4-entries.json", list[Rank])[0].league_points == 84
    game = read("spectator-v5.json", ActiveGame)
    assert (game.game_queue_config_id, game.participants[0].spell1_id) == (420, 14)
    assert len(game.banned_champions) == 10
