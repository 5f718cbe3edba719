"""The parts that the views of every game have in common."""

from games.rules.clock import Clock, Running, Stopped
from games.rules.game import Json, Question


def time_left(clock: Clock | None) -> Json:
    return {
        "deadline": clock.deadline.isoformat() if isinstance(clock, Running) else None,
        "seconds_left": clock.seconds_left if isinstance(clock, Stopped) else None,
    }


def front(question: Question) -> Json:
    """What everyone may see while the question is open."""
    return {
        "text": question.key.question,
        "category": question.category,
        "language": question.key.language,
        "choices": question.choices,
        "media": question.media or None,
    }


def back(question: Question) -> Json:
    """What no player may see until the answering has closed."""
    return {"answer": question.key.answer, "note": question.note, "credit": question.credit}
