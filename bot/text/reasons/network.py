"""Reasons why a call to Riot, Data Dragon or Discord failed."""

SENTENCES = {
    "net_certificate": "{service}'s security certificate is not trusted by the bot's computer. "
    "The bot's owner should check its date, install its updates, and turn off HTTPS scanning in "
    "any antivirus or proxy.",
    "net_not_secure": "No secure (TLS) connection to {service} can be made. The bot's owner "
    "should look for a proxy, antivirus or firewall in the way.",
    "net_dns": "{service} cannot be reached: its address cannot be looked up (DNS). The bot's "
    "owner should check that the bot's computer is online, and its DNS settings.",
    "net_refused": "{service} cannot be reached: the connection was refused. The bot's owner "
    "should check the firewall, and any address in the bot's settings that ends in _URL.",
    "net_no_route": "{service} cannot be reached: the network has no way there. The bot's owner "
    "should check that the bot's computer is online, and its firewall.",
    "net_timeout": "{service} is too slow: the request timed out. Try again in a few minutes. If "
    "it lasts, the bot's owner should check the connection and the firewall.",
    "net_dropped": "The connection to {service} broke before the answer was whole. Try again. If "
    "it lasts, the bot's owner should check the connection, and any VPN or proxy.",
    "net_bad_address": "The address that is set for {service} is not a web address. The bot's "
    "owner should correct or remove the setting that ends in _URL.",
    "net_web_page": "{service}'s answers arrive garbled: a web page or a redirect (status "
    "{status}) comes in their place. The bot's owner should look for a proxy, a web filter or a "
    "Wi-Fi sign-in page in the way.",
    "net_garbled": "{service}'s answers arrive garbled. Try again in a few minutes.",
    "net_server_error": "{service} is having trouble: it answers with error {status}. Try again "
    "in a few minutes.",
    "net_bad_request": "{service} turned the request down as malformed (error 400). Unless "
    "something was mistyped, the bot's owner should upgrade riftstory or report it.",
    "net_not_found": "{service} does not have what was asked for (error 404).",
    "net_throttled": "{service} is turning requests away for its rate limit (error 429). Wait a "
    "few minutes. If it lasts, look for another program that uses the same key or token.",
    "net_denied": "{service} refuses the request with error {status}: the bot is not allowed to "
    "make it. If it lasts, the bot's owner should report it, with what riftstory doctor says.",
}
