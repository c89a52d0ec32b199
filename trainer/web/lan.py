"""How a phone finds this machine."""

import io
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from trainer.app import InputError

# Home routers hand out the first. The last is mostly containers' and virtual machines'.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def lan_addresses() -> list[str]:
    """This machine's addresses on private networks, the likeliest first. A public one is never listened on."""
    own = dict.fromkeys(each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [ip for network in _PRIVATE for ip in own if isinstance(ip, str) and IPv4Address(ip) in network]
    if not found:
        raise InputError("this machine is on no private network, so a phone cannot reach it; join your Wi-Fi first")
    return found


def qr_code(link: str) -> str:
    """Light on dark, in the terminal's own characters."""
    drawn = io.StringIO()
    segno.make(link, micro=False).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()
