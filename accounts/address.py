"""Who is asking, for the limits that go by address."""

from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    """Behind a trusted proxy, `dilim.gate` has put the visitor's address in the proxy's place."""
    return household(request.META.get("REMOTE_ADDR", ""))


def household(address: str) -> str:
    """With IPv6, one line has a whole /64 of addresses."""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
