"""Real names, from Unicode's tables: a slip that spells one of them is no slip."""

from functools import cache

from babel import Locale
from rapidfuzz import process
from rapidfuzz.distance import OSA

from decks.judging.words import plain

LANGUAGES = ("en", "tr")


@cache
def countries() -> dict[str, str]:
    """Each country's and continent's code, by its name in either language."""
    return {
        plain(name): code
        for language in LANGUAGES
        for code, name in Locale(language).territories.items()
    }


@cache
def places() -> frozenset[str]:
    """The countries, and the cities that time zones are named after."""
    zones = Locale("tr").time_zones
    cities = [zone.rpartition("/")[2] for zone in zones if not zone.startswith("Etc")]
    cities += [zone["city"] for zone in zones.values() if "city" in zone]
    return frozenset(countries()) | frozenset(map(plain, cities))


@cache
def months() -> dict[str, int]:
    return {"sept": 9} | {
        plain(name): number
        for language, width in (("tr", "wide"), ("en", "wide"), ("en", "abbreviated"))
        for number, name in Locale(language).months["format"][width].items()
    }


@cache
def names() -> frozenset[str]:
    """Places, months, days, and the languages that have a code of two letters."""
    locales = [Locale(language) for language in LANGUAGES]
    tongues = [name for each in locales for code, name in each.languages.items() if len(code) == 2]
    days = [name for each in locales for name in each.days["format"]["wide"].values()]
    return places() | frozenset(months()) | frozenset(map(plain, tongues + days))


def is_as_near_another(typed: str, right: str) -> bool:
    """Is "Austrlia" meant for Australia, or for Austria?"""
    slips, own = OSA.distance(typed, right), countries().get(right)
    near = process.extract(typed, list(countries()), scorer=OSA.distance, score_cutoff=slips)
    return own is not None and any(countries()[name] != own for name, _slips, _place in near)
