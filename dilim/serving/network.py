"""Where the server listens, and by which address the room reaches it."""

import errno
import io
import socket
from collections.abc import Iterable
from ipaddress import ip_address

import ifaddr
import segno

from decks.refusal import Refusal

EVERYWHERE = "0.0.0.0"
# Bridges and tunnels, which a phone on the Wi-Fi cannot reach.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tailscale",
    "wg",
    "zt",
)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            hint = "Choose another with --port, or make run PORT=…"
            raise Refusal(f"Port {port} is already in use. {hint}") from error
        cause = (error.strerror or "").partition(" (while")[0]
        raise Refusal(f"Cannot listen on {host}, port {port}: {cause}.") from error
    # Each connection inherits it. Otherwise the second of two small writes waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = best_address(
            (each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips
        )
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def best_address(interfaces: Iterable[tuple[str, object]]) -> str:
    """The address that phones most likely reach. Finding it sends nothing."""

    def rank(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), ip_address(interface[1])
        unreachable = address.is_loopback or address.is_link_local
        return unreachable, name.startswith(VIRTUAL), not address.is_private

    ipv4 = [(name, address) for name, address in interfaces if isinstance(address, str)]
    return min(ipv4, key=rank, default=("", "127.0.0.1"))[1]


def terminal_qr(url: str, encoding: str | None) -> str:
    picture = io.StringIO()
    has_blocks = (encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(picture, compact=has_blocks, border=2)
    return picture.getvalue()
