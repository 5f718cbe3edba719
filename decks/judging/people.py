"""People: the surname rule, initials, titles and middle names."""

from rapidfuzz import fuzz

from decks.judging.hearing import Hearing
from decks.judging.lists import parts
from decks.judging.names import Name, looks_like_a_name, may_be_short_for, name_in
from decks.judging.phrases import Phrase
from decks.judging.spelling import Likeness, likeness, sound
from decks.judging.terms import Judgement, Reason, Verdict, accepted, doubted, rejected
from decks.judging.vocabulary import FILLERS
from decks.judging.words import Words
from decks.terms import Kind

RESPELLING = 50  # of 100 in likeness


def is_person(right: Phrase, hearing: Hearing) -> bool:
    is_said = hearing.key.kind == Kind.PERSON
    return is_said or (hearing.is_about_a_person and looks_like_a_name(right))


def judge(
    typed: Phrase, right: Phrase, hearing: Hearing, as_text: Judgement | None
) -> Judgement | None:
    """`as_text` is what the words alone would earn."""
    if as_text is accepted(Reason.OTHER_WORDING) and set(right.words) < set(typed.words):
        return as_text  # words of the question before a whole name are no first name
    if ruled := _by_parts(typed, right, hearing):
        is_several = len(parts(typed.text)) > len(parts(right.text))
        return (
            doubted(Reason.MORE_WORDS, guess=False)
            if is_several and ruled.verdict is Verdict.ASK
            else ruled
        )
    if as_text is None or as_text.reason not in (Reason.PARTLY, Reason.MAYBE_REWORDED):
        return as_text
    if typed.has_number and right.has_number and not set(typed.words) < set(right.words):
        return as_text if len(typed.words) > 2 else rejected(Reason.DIFFERENT)  # another monarch
    # Martin Luther is not Martin Luther King, nor is "the Great" anyone.
    is_its_end = len(typed.words) > 1 and right.whole.endswith(typed.whole)
    is_cut_short = set(typed.words) < set(right.words) and not is_its_end
    return doubted(Reason.PARTLY, guess=False) if is_cut_short else as_text


def _by_parts(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    meant, given = name_in(right.words), name_in(_without_sentence(typed, right))
    if meant is None or given is None:
        return None
    if given.forenames and (*given.forenames, given.surname) == (meant.surname, *meant.forenames):
        return accepted(Reason.SAME_PERSON)  # Pamuk, Orhan
    spelling = _surnames(given, meant, hearing)
    if spelling <= Likeness.KIN:
        return _other_surname(given, meant, spelling)
    if {"junior", "senior"} <= given.titles | meant.titles:
        return rejected(Reason.OTHER_PERSON)
    ruled = _by_forenames(given, meant, hearing)
    if ruled.reason is Reason.SURNAME and not _is_the_answers(meant.surname, hearing):
        ruled = doubted(Reason.MAYBE_SURNAME, guess=True)
    if ruled.guess and _titles_clash(given, meant):
        ruled = doubted(Reason.MAYBE_PERSON, guess=bool(given.forenames))
    return hearing.as_spelt(spelling, ruled)


def _is_the_answers(surname: str, hearing: Hearing) -> bool:
    """A variant may respell the surname, as "Lui Pastör" does; a nickname has none."""
    own = hearing.read(hearing.key.answer).words
    return any(fuzz.ratio(surname, word) >= RESPELLING for word in own[1:] or own)


def _without_sentence(typed: Phrase, right: Phrase) -> Words:
    """Without what a sentence puts before and after the name. Initials look like small words."""
    words, padding = list(typed.words), FILLERS.difference(right.words, ["a"])
    for end in (0, -1):
        while len(words) > 1 and words[end] in padding:
            del words[end]
    return tuple(words)


def _surnames(given: Name, meant: Name, hearing: Hearing) -> Likeness:
    """Also "Vangogh" for van Gogh."""
    helped = bool(given.forenames and meant.forenames)
    spellings = (given.surname, meant.surname), (_with_particles(given), _with_particles(meant))
    alike = max(likeness(*both, hearing.language, helped=helped) for both in spellings)
    # William is not Williams.
    is_plural = alike is Likeness.INFLECTED and hearing.language != "tr"
    return Likeness.LIKELY_SLIP if is_plural else alike


def _with_particles(name: Name) -> str:
    return "".join(name.particles) + name.surname


def _other_surname(given: Name, meant: Name, spelling: Likeness) -> Judgement | None:
    """Where one name is a part of the other, their words are compared as any text's are."""
    is_a_part = given.surname in meant.forenames or meant.surname in given.forenames
    if not given.forenames and given.surname in meant.forenames:
        return doubted(Reason.PARTLY, guess=False)  # a first name alone
    if spelling or is_a_part or not (given.forenames and meant.forenames):
        return None
    return rejected(Reason.DIFFERENT)


def _titles_clash(given: Name, meant: Name) -> bool:
    if {"junior", "senior"} & (given.titles - meant.titles):
        return True
    return bool(given.titles and meant.titles and given.titles.isdisjoint(meant.titles))


def _by_forenames(given: Name, meant: Name, hearing: Hearing) -> Judgement:
    typed, right = (
        _apart(given.forenames, meant.forenames),
        _apart(meant.forenames, given.forenames),
    )
    if not right:
        if all(map(hearing.mentions, typed)):
            return accepted(Reason.SAME_PERSON)
        return doubted(Reason.MAYBE_PERSON, guess=sum(not hearing.mentions(w) for w in typed) < 3)
    if not typed:
        return _by_the_surname_rule(hearing, Reason.SURNAME)
    if (spelling := _fit(typed, right, hearing)) >= Likeness.LIKELY_SLIP:
        return hearing.as_spelt(spelling, _with_fewer_names(typed, right, hearing))
    if _fit(right, typed, hearing) >= Likeness.LIKELY_SLIP:
        return doubted(Reason.MAYBE_PERSON, guess=True)  # John Quincy Adams is not John Adams
    if all(map(hearing.mentions, typed)):  # "the painter Monet"
        return doubted(Reason.MAYBE_PERSON, guess=True)
    if right[0] in typed[1:] or len(typed) > len(right) + 1:  # more than a name
        return doubted(Reason.MORE_WORDS, guess=right[0] in typed)
    if typed[0] == right[0]:  # and the middle names differ
        return doubted(Reason.MAYBE_PERSON, guess=False)
    if may_be_short_for(typed[0], right[0]):
        return doubted(Reason.MAYBE_PERSON, guess=True)
    if fuzz.ratio(sound(typed[0]), sound(right[0])) > RESPELLING:
        return doubted(Reason.MAYBE_PERSON, guess=False)
    return rejected(Reason.OTHER_PERSON)


def _apart(names: Words, others: Words) -> Words:
    """JRR is three initials, where the other name has three such names."""
    initials = "".join(other[0] for other in others)
    return tuple(initials) if names == (initials,) else names


def _fit(some: Words, among: Words, hearing: Hearing) -> Likeness:
    """Each of `some` is one of `among`, or its initial, in the same order."""
    left, weakest = iter(among), Likeness.SAME
    for name in some:
        alike = (_forenames(name, other, hearing) for other in left)
        weakest = min(weakest, next((a for a in alike if a >= Likeness.LIKELY_SLIP), Likeness.NONE))
    return weakest


def _forenames(one: str, other: str, hearing: Hearing) -> Likeness:
    if one[0] == other[0] and 1 in (len(one), len(other)):
        return Likeness.SAME
    alike = likeness(one, other, hearing.language, helped=True)
    if alike is Likeness.LIKELY_SLIP and one[-1] != other[-1] and len(one) == len(other):
        return Likeness.FAINT  # Mario and Marie
    return Likeness.LIKELY_SLIP if alike is Likeness.INFLECTED else alike


def _with_fewer_names(typed: Words, right: Words, hearing: Hearing) -> Judgement:
    if 1 < len(typed) < len(right) and len(typed[-1]) == 1 and typed[0] == right[0]:
        return doubted(Reason.MAYBE_PERSON, guess=False)  # George W. is not George H. W.
    if len(typed[0]) == 1 and typed[0] != right[0][0]:
        return doubted(Reason.MAYBE_PERSON, guess=len(typed) > 1)
    if max(map(len, typed)) == 1 < max(map(len, right)):
        return _by_the_surname_rule(hearing, Reason.SAME_PERSON)
    return accepted(Reason.SAME_PERSON)


def _by_the_surname_rule(hearing: Hearing, reason: Reason) -> Judgement:
    return accepted(reason) if hearing.rules.surname else rejected(Reason.WHOLE_NAME_NEEDED)
