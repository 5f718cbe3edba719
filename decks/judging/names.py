"""The parts of a person's name."""

import re
from dataclasses import dataclass

from decks.judging.known import places
from decks.judging.phrases import Phrase
from decks.judging.vocabulary import BODIES, SORTS
from decks.judging.words import Words, is_number, vocabulary

TITLES = vocabulary(
    "mr mrs ms miss sir dame lord lady dr professor prof president senator sen general gen "
    "admiral vice captain colonel king queen prince princess emperor empress tsar czar pope saint "
    "prime minister reverend rev maestro madame madam mahatma "
    "sultan padisah kral kralice prens prenses imparator papa hazreti gazi maresal sayin"
)
AFTER_THE_NAME = vocabulary("junior senior bey pasa pasha efendi hanim celebi reis han phd")
PARTICLES = vocabulary("al bin da de del della der den di du el ibn la le van von saint o")
# These join a name to a place or an epithet, and neither is a surname: Joan of Arc.
JOINTS = vocabulary("of the and")
# Only short forms that do not start as the name does.
SHORT_NAMES = (
    "william bill billy|robert bob bobby|richard dick rick|james jim jimmy|john jack"
    "|edward ted teddy ed eddie ned|theodore ted teddy|michael mike mick|anthony tony"
    "|thomas tom tommy|joseph joe|charles chuck|henry harry hank|andrew andy drew"
    "|elizabeth liz beth betty|margaret maggie peggy meg|katherine catherine kate katie"
    "|nicholas nick|stephen steven steve|david dave|lawrence larry|francis frank"
)
MOST_WORDS = 6
LOWER_CASE_WORD = re.compile(r"(?<![\w'’-])[a-zçğıöşü]\w*")


@dataclass(frozen=True)
class Name:
    forenames: Words
    surname: str
    particles: Words
    titles: frozenset[str]


def name_in(words: Words) -> Name | None:
    """None where there is no surname to tell, as in Henry VIII."""
    parts, titles = list(words), set[str]()
    while len(parts) > 1 and parts[-1] in AFTER_THE_NAME:
        titles.add(parts.pop())
    while len(parts) > 1 and parts[0] in TITLES:
        titles.add(parts.pop(0))
    if not parts or any(is_number(part) or part in JOINTS for part in parts):
        return None
    if not TITLES.isdisjoint(parts[1:-1]):  # an epithet, a title and a first name
        return None
    surname, particles = parts.pop(), list[str]()
    while parts and parts[-1] in PARTICLES:
        particles.insert(0, parts.pop())
    return Name(tuple(parts), surname, tuple(particles), frozenset(titles))


def looks_like_a_name(right: Phrase) -> bool:
    """Capitals, and nothing that makes it a team or a place."""
    if len(right.words) > MOST_WORDS or right.text[:4].lower() == "the " or "," in right.text:
        return False
    if not (PARTICLES | JOINTS).issuperset(LOWER_CASE_WORD.findall(right.text)):
        return False
    if right.plain in places() or "and" in right.words:
        return False
    return BODIES.isdisjoint(right.words) and right.words[-1] not in SORTS


def may_be_short_for(one: str, other: str) -> bool:
    rows = map(vocabulary, SHORT_NAMES.split("|"))
    is_clipped = one[:3] == other[:3] and len(one) != len(other)
    return is_clipped or any({one, other} <= row for row in rows)
