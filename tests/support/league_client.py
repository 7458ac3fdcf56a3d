"""A League client on loopback: TLS, a lockfile and basic auth, with whatever it is told to show."""

import asyncio
import datetime
import gzip
import json
import secrets
import ssl
from base64 import b64encode
from copy import deepcopy

from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.client_games import PLAYER_NAME

RECORDINGS = (
    "select-ranked-2026.json",
    "select-tournament-2019.jsonl.gz",
    "select-tournament-2022.jsonl.gz",
)
SESSION, HISTORY = "/lol-champ-select/v1/session", "/lol-match-history/v1"
# By cell: blue's five and then red's, in the order of picking. Only ours have their roles.
PICKS = (222, 117, 245, 82, 154, 526, 145, 91, 120, 39)
POSITIONS = ("bottom", "utility", "middle", "top", "jungle")
BANS = (51, 157, 16, 86, 64, 236, 54, 122, 51, 0)  # one twice, and one passed


class LoopbackClient:
    """Set `session` (None outside champion select) and `phase`, or call `finish`."""

    def __init__(self, folder, tls=True):
        self.lockfile = folder / "lockfile"
        self.session, self.phase = None, "None"
        self.games, self.timelines = {}, {}
        self.redirect_to = None
        self.requests = []  # the method and path of each
        self._tls = _self_signed(folder / "client.pem") if tls else None
        self._asked = asyncio.Event()
        self._runner = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        """Listen on a new port, with a new password."""
        self.password = secrets.token_urlsafe(16)
        self._runner = web.ServerRunner(web.Server(self._answer), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
        port, scheme = self._runner.addresses[0][1], "https" if self._tls else "http"
        self.url = f"{scheme}://127.0.0.1:{port}"
        self.lockfile.write_text(f"LeagueClient:1:{port}:{self.password}:{scheme}")

    async def stop(self):
        self.lockfile.unlink(missing_ok=True)
        if self._runner:
            await self._runner.cleanup()
        self._runner = None

    async def show(self, session):
        """Put up a state of champion select, and wait until it has been fetched."""
        self.session, self.phase = session, "ChampSelect" if session else "Lobby"
        self._asked.clear()
        await self._asked.wait()

    def finish(self, game, timeline):
        """End a game, which is then the latest in the history."""
        self.session, self.phase = None, "EndOfGame"
        self.games[game["gameId"]], self.timelines[game["gameId"]] = game, timeline

    async def _answer(self, request):
        self.requests.append((request.method, request.path))
        login = b64encode(f"riot:{self.password}".encode()).decode()
        if self._tls and request.headers.get("Authorization") != f"Basic {login}":
            return web.Response(status=401)
        if self.redirect_to:
            return web.Response(status=307, headers={"Location": self.redirect_to + request.path})
        if request.path == SESSION:
            self._asked.set()
        listed = [
            game | {"participants": game["participants"][:1], "gameCreation": order}
            for order, game in enumerate(self.games.values())
        ]
        body = {
            SESSION: self.session,
            "/lol-gameflow/v1/gameflow-phase": self.phase,
            f"{HISTORY}/products/lol/current-summoner/matches": {"games": {"games": listed[::-1]}},
            **{f"{HISTORY}/games/{n}": game for n, game in self.games.items()},
            **{f"{HISTORY}/game-timelines/{n}": each for n, each in self.timelines.items()},
        }.get(request.path)
        if body is None:
            return web.json_response({"errorCode": "RPC_ERROR", "httpStatus": 404}, status=404)
        return web.json_response(body)


def recording(real_data, name):
    """The states of a recorded champion select."""
    path = real_data / "client" / name
    texts = (
        gzip.decompress(path.read_bytes()).splitlines() if ".gz" in name else [path.read_bytes()]
    )
    return [state for state in map(json.loads, texts) if "errorCode" not in state]


def ranked_draft(you=1, red_first=False):
    """The states of a made-up ranked draft: ten bans at once, then each pick hovered and locked."""
    turns = [[0], [5, 6], [1, 2], [7, 8], [3, 4], [9]]
    turns = [[(cell + 5) % 10 for cell in turn] for turn in turns] if red_first else turns
    cells = [
        {
            "cellId": cell,
            "team": 1 + cell // 5,
            "championId": 0,
            "championPickIntent": 0,
            "assignedPosition": POSITIONS[cell % 5] if cell // 5 == you // 5 else "",
            "gameName": PLAYER_NAME,
        }
        for cell in range(10)
    ]
    bans = [_action(cell, "ban") for cell in range(10)]
    picks = [[_action(cell, "pick") for cell in turn] for turn in turns]
    session = {
        "actions": [bans, [_action(-1, "ten_bans_reveal") | {"completed": True}], *picks],
        "localPlayerCellId": you,
        "myTeam": cells[:5] if you < 5 else cells[5:],
        "theirTeam": cells[5:] if you < 5 else cells[:5],
        "queueId": 420,
        "timer": {"phase": "BAN_PICK"},
    }
    states = [deepcopy(session)]
    for action, champion in zip(bans, BANS, strict=True):
        action.update(championId=champion, completed=True)
    states.append(deepcopy(session))
    for action in (action for turn in picks for action in turn):
        cell = action["actorCellId"]
        action["championId"] = cells[cell]["championId"] = PICKS[cell]
        states.append(deepcopy(session))
        action["completed"] = True
        states.append(deepcopy(session))
    states[-1]["timer"]["phase"] = "FINALIZATION"
    return states


def _action(cell, kind):
    return {"actorCellId": cell, "championId": 0, "completed": False, "type": kind}


def _self_signed(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name.from_rfc4514_string("CN=rclient")
    expires = now + datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, expires)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    path.write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
        + builder.sign(key, hashes.SHA256()).public_bytes(pem)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context
