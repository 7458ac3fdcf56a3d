import pytest


class Board:
    """A board's message as a member sees it now."""

    def __init__(self, server, message):
        self._server = server
        self.message = message

    @property
    def embed(self):
        return self.message.embeds[0]

    @property
    def text(self):
        fields = (f"{field.name}\n{field.value}" for field in self.embed.fields)
        return "\n".join(
            [self.embed.title, self.embed.description, *fields, self.embed.footer.text]
        )

    @property
    def turn(self):
        return self.embed.description.splitlines()[0].split(" ", 1)[1].replace("*", "")

    def side(self, mark):
        lines = self.embed.description.splitlines()
        return next((line[2:].replace("*", "") for line in lines if line.startswith(mark)), "")

    def labels(self, kind):
        return [item["label"] for item in self._items() if f":{kind}:" in item["custom_id"]]

    async def click(self, label, by=None):
        return await (by or self._server.member).click(self.message, label=label)

    async def choose(self, label, by=None):
        menu, value = next(
            (item["custom_id"], option["value"])
            for item in self._items()
            for option in item.get("options", ())
            if option["label"].startswith(label)
        )
        return await (by or self._server.member).select(self.message, [value], custom_id=menu)

    def _items(self):
        return [item for row in self.message.components for item in row["components"]]


@pytest.fixture
def board_from(server):
    """Run a command that posts a board."""

    async def run(command="draft", /, by=None, **options):
        result = await (by or server.member).slash(server.channel, command, **options)
        return Board(server, result.followups[-1] if result.followups else result.response)

    return run
