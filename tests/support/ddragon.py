"""A loopback Data Dragon."""

from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.riot.ddragon import DataDragon


@asynccontextmanager
async def serving(pages):
    """Yield a client for `pages`, a path's text by path, which a test may go on changing."""

    async def serve(request):
        return web.Response(
            text=pages.get(request.path), status=200 if request.path in pages else 503
        )

    site = web.Application()
    site.router.add_get("/{path:.*}", serve)
    async with TestServer(site) as server, aiohttp.ClientSession() as session:
        yield DataDragon(session, str(server.make_url("/")))
