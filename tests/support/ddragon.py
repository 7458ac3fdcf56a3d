"""A loopback Data Dragon."""

from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.network.calls import CallLog
from bot.riot.ddragon import DataDragon


@asynccontextmanager
async def serving(pages):
    """Yield a client for `pages`, a body or a status by path, which a test may go on changing."""

    async def serve(request):
        page = pages.get(request.path, 503)
        return web.Response(status=page) if isinstance(page, int) else web.Response(body=page)

    site = web.Application()
    site.router.add_get("/{path:.*}", serve)
    async with TestServer(site) as server, aiohttp.ClientSession() as session:
        yield DataDragon(session, str(server.make_url("/")), AsyncMock(CallLog))
