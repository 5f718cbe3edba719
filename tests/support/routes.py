"""The site's routes, as its URL configuration has them."""

import re

from django.urls import URLResolver, get_resolver


def routes(patterns=None, start=""):
    for each in patterns or get_resolver().url_patterns:
        route = start + re.sub(r"\(\?P(<\w+>).*\)|[$^]", r"\1", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield re.sub(r"<\w+:", "<", route), each.callback


def address(route, parts):
    """`parts` holds values by the start of a route, the longest counting."""
    values = {}
    for start in sorted(filter(route.startswith, parts), key=len):
        values |= parts[start]
    return "/" + re.sub(r"<(\w+)>", lambda part: str(values[part[1]]), route)
