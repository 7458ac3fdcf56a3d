"""Loopback addresses that fail before any service answers, each in its own way."""

import asyncio
import socket
import ssl
import tempfile
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from aiohttp import web
from aiohttp.test_utils import TestServer
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

CAUSES = {
    "refused": "net_refused",
    "dns": "net_dns",
    "certificate": "net_certificate",
    "not-tls": "net_not_secure",
    "silent": "net_timeout",
    "dropped": "net_dropped",
    "sign-in page": "net_web_page",
    "filter page": "net_web_page",
    "proxy password": "net_web_page",
    "not json": "net_garbled",
    "outage": "net_server_error",
}
"""Each fault, and the code of the reason that must name it."""


@asynccontextmanager
async def broken_host(fault):
    """Yield its URL."""

    async def answer(request):
        match fault:
            case "silent":
                await asyncio.Event().wait()
            case "dropped":
                request.transport.abort()
            case "not json":
                return web.Response(body=b'{"cut', content_type="application/json")
        status = {"filter page": 403, "proxy password": 407, "outage": 502}.get(fault, 200)
        return web.Response(status=status, text="<html>Hello</html>", content_type="text/html")

    site = web.Application()
    site.router.add_route("*", "/{path:.*}", answer)
    server = TestServer(site)
    await server.start_server(ssl=_self_signed() if fault == "certificate" else None)
    url = f"{'https' if fault in ('certificate', 'not-tls') else 'http'}://127.0.0.1:{server.port}"
    try:
        if fault == "refused":
            await server.close()
        if fault == "dns":
            with patch("socket.getaddrinfo", side_effect=socket.gaierror(socket.EAI_NONAME, "")):
                yield url.replace("127.0.0.1", "localhost")
        else:
            yield url
    finally:
        await server.close()


def _self_signed():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "host.pem")
        path.write_bytes(secret + builder.sign(key, hashes.SHA256()).public_bytes(pem))
        context.load_cert_chain(path)
    return context
