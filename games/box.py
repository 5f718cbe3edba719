from dataclasses import dataclass

from decks import models
from decks.judging import Key
from decks.terms import Category
from games.rules.game import Question


@dataclass(frozen=True)
class DeckBox:
    """Draws from a deck as it is at that moment."""

    deck_id: int | None

    def draw(self, category: Category, count: int) -> list[Question]:
        if self.deck_id is None:
            return []
        pile = models.Question.objects.playable().filter(decks=self.deck_id, category=category)
        return [copy(question) for question in pile.order_by("needs_choices", "?")[:count]]


def copy(question: models.Question) -> Question:
    key = Key(
        answer=question.answer,
        question=question.text,
        accept=tuple(question.accept),
        reject=tuple(question.reject),
        distractors=tuple(question.distractors),
        kind=question.kind,
        language=question.language,
    )
    return Question(
        question.uid,
        Category(question.category),
        question.difficulty,
        key,
        choices=tuple(question.choices),
        note=question.note,
        media=question.media.name or "",
        # Licences of the CC BY family ask for credit wherever the question is shown.
        credit=" · ".join(filter(None, [question.author, question.source, question.licence]))
        if "BY" in question.licence.upper()
        else "",
    )
