"""Real names, from Unicode's tables: a slip that spells one of them is no slip."""

from functools import cache

from babel import Locale
from babel.core import get_global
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
    cities = [zone.rpartition("/")[2] for zone in map(str, zones) if not zone.startswith("Etc")]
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


@cache
def _homelands() -> dict[str, str]:
    """The country that each language is most spoken in, by the language's English name."""
    likely = get_global("likely_subtags")
    tongues = Locale("en").languages.items()
    return {plain(name): likely[code][-2:] for code, name in tongues if code in likely}


def are_land_and_people(one: str, other: str) -> bool:
    """Spain and Spanish."""
    land, people = (one, other) if one in countries() else (other, one)
    if land not in countries() or people in countries():
        return False
    return people == land + "n" or _homelands().get(people) == countries()[land]


def is_as_near_another(typed: str, right: str) -> bool:
    """Is "Austrlia" meant for Australia, or for Austria?"""
    slips, own = OSA.distance(typed, right), countries().get(right)
    near = process.extract(typed, list(countries()), scorer=OSA.distance, score_cutoff=slips)
    return own is not None and any(countries()[name] != own for name, _slips, _place in near)
