import pytest

from models.catalogue import RECIPES


@pytest.mark.parametrize("name", RECIPES)
async def test_every_model_has_a_whole_report_card(server, name):
    reply = await server.slash("model", name=name)
    assert (await server.picture(reply)).startswith(b"\x89PNG")
    text = reply.embeds[0].description
    for page in [item["label"] for item in reply.components[0]["components"]][1:]:
        await server.member.click(reply, label=page)
        text += reply.embeds[0].description
    for part in (
        "Fitted on",
        "passes its gate",
        "Brier",
        "Happened",
        "Confusion",
        "F1",
        "cannot see",
    ):
        assert part in text
    assert "has the rest" not in text
    tables = "".join(text.split("```")[1::2])
    assert max(map(len, tables.splitlines())) <= 33  # or a phone wraps them


def test_the_terminal_card_says_what_one_more_is_worth_and_is_blank_where_it_cannot_be(cli):
    lines = cli("report", "winchance").stdout.splitlines()
    figures = {line[:16].strip(): line[20:].split() for line in lines}
    assert [len(figures[name]) for name in ("A dragon", "Baron buff", "Atakhan")] == [3, 1, 0]
