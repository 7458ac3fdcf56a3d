"""Names the cause of a failed call, the same way for Riot, Data Dragon and Discord."""

import socket
import ssl
from typing import Final

import aiohttp

from models.errors import Reason, because

RIOT: Final = "Riot"
DATA_DRAGON: Final = "Data Dragon"
DISCORD: Final = "Discord"


class UnusableAnswerError(aiohttp.ClientError):
    """An answer that is as good as none, such as a proxy's own page."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.code)
        self.reason = reason


def no_answer(service: str, error: BaseException) -> Reason:
    """Name the cause from the error's type alone, as its text can hold a URL or a header."""
    if isinstance(error, UnusableAnswerError):
        return error.reason
    cause = error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return because("net_certificate", service=service)
    if isinstance(cause, ssl.SSLError):
        return because("net_not_secure", service=service)
    if isinstance(error, aiohttp.ClientConnectorDNSError) or isinstance(cause, socket.gaierror):
        return because("net_dns", service=service)
    if isinstance(cause, ConnectionRefusedError):
        return because("net_refused", service=service)
    if isinstance(cause, TimeoutError):
        return because("net_timeout", service=service)
    if isinstance(error, aiohttp.InvalidURL | aiohttp.NonHttpUrlClientError):
        return because("net_bad_address", service=service)
    if isinstance(error, aiohttp.ClientConnectorError):
        return because("net_no_route", service=service)
    return because("net_dropped", service=service)


def intercepted(service: str, response: aiohttp.ClientResponse) -> Reason | None:
    """Say whether something on the way answered in the service's place."""
    status = response.status
    # The services' own gateways send pages with a 404, a 429 or a 5xx too.
    is_page = response.content_type == "text/html" and status not in (204, 404, 429)
    if status in (407, 511) or 300 <= status < 400 or (is_page and status < 500):
        return because("net_web_page", service=service, status=status)
    return None


def bad_status(service: str, status: int) -> Reason:
    if status >= 500:
        return because("net_server_error", service=service, status=status)
    codes = {400: "net_bad_request", 404: "net_not_found", 429: "net_throttled"}
    return because(codes.get(status, "net_denied"), service=service, status=status)
