"""What each route answers."""

from collections import Counter

from api.opentdb.categories import NAMES, in_category
from api.opentdb.encodings import ENCODINGS
from api.opentdb.parameters import Parameters
from api.opentdb.questions import TYPES, served, tally, written
from api.opentdb.responses import Body, Code, no_results
from decks.drawing import draw, open_session, reset_session
from decks.models import QuestionSet
from decks.terms import Difficulty


def questions(given: Parameters) -> Body:
    amount, pile, token = given.amount(), matching(given), given.text("token")
    encode = ENCODINGS[given.any_or_one_of("encode", ENCODINGS) or "default"]
    if drawn := draw(pile, amount, token=token, at_least=amount):
        return {"response_code": Code.SUCCESS, "results": [written(q, encode) for q in drawn]}
    reset_would_help = token and pile.values("pk").distinct()[:amount].count() == amount
    return no_results(Code.TOKEN_USED_UP if reset_would_help else Code.TOO_FEW)


def matching(given: Parameters) -> QuestionSet:
    kind = given.any_or_one_of("type", TYPES)
    pile = served(given.text("deck"), given.language(), [kind] if kind else list(TYPES))
    if category := given.category():
        pile = pile.filter(in_category(category))
    if difficulty := given.any_or_one_of("difficulty", list(Difficulty)):
        pile = pile.filter(difficulty=difficulty)
    return pile


def token(given: Parameters) -> Body:
    if given.one_of("command", ["request", "reset"]) == "reset":
        reset_session(given.text("token"))
        return {"response_code": Code.SUCCESS, "token": given.text("token")}
    return {
        "response_code": Code.SUCCESS,
        "response_message": "Token Generated Successfully!",  # the protocol's words
        "token": open_session(),
    }


def categories(given: Parameters) -> Body:
    return {"trivia_categories": [{"id": number, "name": name} for number, name in NAMES.items()]}


def count(given: Parameters) -> Body:
    category, pile = given.category(), _all_served(given)
    counts = tally(pile.filter(in_category(category)) if category else pile)
    held = sum(counts.values(), Counter[str]())
    return {
        "category_id": category,
        "category_question_count": {"total_question_count": held.total()}
        | {f"total_{difficulty}_question_count": held[difficulty] for difficulty in Difficulty},
    }


def global_count(given: Parameters) -> Body:
    totals = {number: held.total() for number, held in tally(_all_served(given)).items()}
    return {
        "overall": _by_status(sum(totals.values())),
        "categories": {number: _by_status(total) for number, total in totals.items()},
    }


def _all_served(given: Parameters) -> QuestionSet:
    return served(given.text("deck"), given.language(), list(TYPES))


def _by_status(published: int) -> dict[str, int]:
    """How many are drafts or in review is not the public's business."""
    return {
        "total_num_of_questions": published,
        "total_num_of_pending_questions": 0,
        "total_num_of_verified_questions": published,
        "total_num_of_rejected_questions": 0,
    }
