"""Watches the calls that discord.py makes, so that they are logged like those to Riot."""

import re
from http import HTTPStatus

import aiohttp
from yarl import URL

from bot.network.calls import CallLog, Endpoint
from bot.network.causes import DISCORD, UnusableAnswerError, bad_status, intercepted, no_answer
from bot.startup.logs import TOKEN_IN_A_PATH

_ID = re.compile(r"(?<=/)\d+")
# Signing in and connecting say for themselves that the bot is offline.
_SIGN_IN = {
    Endpoint(DISCORD, f"GET {path}")
    for path in ("/users/@me", "/oauth2/applications/@me", "/gateway/bot")
}


def discord_trace(calls: CallLog | None = None, *, retries: bool = True) -> aiohttp.TraceConfig:
    """Make an `http_trace`. Without `retries`, it raises what discord.py would wait out."""

    async def answered(_: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        response, status = call.response, call.response.status
        page = intercepted(DISCORD, response)
        why = page or (bad_status(DISCORD, status) if status >= 400 else None)
        if calls:
            endpoint = _endpoint(call.method, call.url)
            calls.compare_clock(response.headers.get("date"))
            if why:
                routine = status == HTTPStatus.NOT_FOUND  # as for somebody who is not a member
                await calls.failed(
                    endpoint, status, why, routine=routine, told=endpoint in _SIGN_IN
                )
            else:
                await calls.worked(endpoint)
        passes = status >= 500 or status == HTTPStatus.TOO_MANY_REQUESTS
        # discord.py would take a page for data, or blame the token for it.
        if why and (page or (passes and not retries)):
            response.close()
            raise UnusableAnswerError(why)

    async def unanswered(_: object, __: object, call: aiohttp.TraceRequestExceptionParams) -> None:
        error = call.exception
        if calls and isinstance(error, Exception) and not isinstance(error, UnusableAnswerError):
            endpoint, why = _endpoint(call.method, call.url), no_answer(DISCORD, error)
            await calls.failed(endpoint, None, why, told=endpoint in _SIGN_IN)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(unanswered)
    return trace


def _endpoint(method: str, url: URL) -> Endpoint:
    path = url.path.rpartition("/api/v10")[2]
    template = _ID.sub("{}", TOKEN_IN_A_PATH.sub(r"\1{}", path))
    return Endpoint(DISCORD, f"{method} {template}")
