from itertools import cycle

from django.contrib.auth.models import Group, Permission

from accounts.models import User
from decks.importing import ImportOptions, import_questions
from decks.models import Deck, Question
from decks.terms import Category, Difficulty


def _unsaved(text="Where is the Louvre?", answer="Paris", **fields):
    fields = {"category": "geography", "status": "published"} | fields
    return Question(text=text, answer=answer, **fields)


def question(*wording, **fields):
    (one := _unsaved(*wording, **fields)).save()
    return one


def questions(texts, **fields):
    return _stored([_unsaved(text, **fields) for text in texts])


def _stored(unsaved):
    """In one statement, which is several times as quick as saving each."""
    for each in unsaved:
        each.derive()
    return Question.objects.bulk_create(unsaved)


def deck_of(each, slug="pub", language="en", **counts):
    """`each` published questions of every colour, unless `counts` says otherwise."""
    deck = Deck.objects.create(name=slug.title(), slug=slug, language=language)
    unsaved = [
        _unsaved(f"Ask {c}{n}q?", f"{c}{n}a", category=c.value, difficulty=difficulty.value)
        for c in Category
        for n, difficulty in zip(range(counts.get(c, each)), cycle(Difficulty))
    ]
    deck.questions.add(*_stored(unsaved))
    return deck


def hands(deck):
    return {
        card.number: {slot.category: slot.question for slot in card.slots.all()}
        for card in deck.cards.prefetch_related("slots__question")
    }


def bring(text, **options):
    return import_questions(text.encode(), "file", ImportOptions(**options))


def staff(*permissions):
    user = User.objects.create_user("staff", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return user


def member(group, name=None):
    user = User.objects.create_user(name or group.lower(), is_staff=True)
    user.groups.add(Group.objects.get(name=group))
    return user


def fresh(stored):
    return type(stored).objects.get(pk=stored.pk)
