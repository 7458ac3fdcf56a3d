async def test_why_answers_privately_and_leaves_the_board_alone(board_from):
    board = await board_from(blue="darius, lee sin, zed, jinx", red="malphite top, rammus")
    before = board.text
    assert "⚠️ Blue is nearly all physical so far, and needs magic damage." in before

    reply = (await board.click("Why")).response
    [embed] = reply.embeds
    assert reply.ephemeral
    assert board.text == before
    assert board.embed.title.split()[1] in embed.title
    assert "Darius vs Malphite" in embed.fields[1].value
    assert "games)" in embed.fields[1].value
    assert embed.fields[-1].name == "Plan for Blue"
    assert len(embed.fields[-1].value.splitlines()) == 2


async def test_a_saved_pool_ranks_the_usual_picks(server, board_from):
    await server.slash("pool set", mid="ziggs, azir")
    board = await board_from()
    assert "Ziggs mid" in board.labels("pick")
    assert "first in the pool" in board.text
