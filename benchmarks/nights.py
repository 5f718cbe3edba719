"""Planning and the figures from play, after many nights: `python -m benchmarks.nights`."""

import json
import statistics
import time
from random import Random

from benchmarks.harness import on_new_site
from benchmarks.made_up import Writer
from benchmarks.report import heading, row
from benchmarks.sizes import sized

QUESTIONS = sized(20_000, tiny=300)
PASTS = (0, sized(100, tiny=1))  # nights at each venue
VENUES, A_NIGHT, TEAMS = 5, 40, 12
REPEATS = sized(5, tiny=1)


def fill(nights: int) -> None:
    """A ruling on every tenth question that was asked, and a report on every hundredth."""
    from decks.importing import ImportOptions, import_questions
    from decks.models import Deck, Question
    from games.models import Game
    from games.models.nights import Venue
    from games.models.plays import Play

    file, dice = json.dumps(list(Writer(1).rows(QUESTIONS))).encode(), Random(1)
    import_questions(file, "made-up.json", ImportOptions(Deck(name="All", slug="all")))
    uids = list(Question.objects.playable().order_by("pk").values_list("uid", flat=True))
    for venue in [Venue.objects.create(name=f"Pub {n}") for n in range(VENUES)]:
        heard = iter(dice.sample(uids, nights * A_NIGHT))
        for _ in range(nights):
            game = Game.objects.create(kind="quiz", rules={}, venue=venue)
            Play.objects.bulk_create(
                Play(
                    game=game,
                    number=number,
                    uid=next(heard),
                    tried=TEAMS,
                    right=(right := dice.randint(0, TEAMS)),
                    strong_tried=TEAMS // 3,
                    strong_right=right // 3,
                    ruled_right=["Another"] * (dice.random() < 0.1),
                    reports=["Wrong"] * (dice.random() < 0.01),
                )
                for number in range(A_NIGHT)
            )


def measure(nights: int) -> dict[str, float]:
    """The median milliseconds of CPU for each act, with the page that follows it."""
    from django.test import Client

    from accounts.models import User
    from decks.terms import Category
    from games.models.nights import Plan
    from games.nights.lineup import programme_of

    fill(nights)
    client = Client()
    client.force_login(User.objects.create_superuser("host"))
    wish = {"venue": "Pub 0", "decks": "all", "rounds": 5, "size": 8, "styles": ["typed", "choice"]}

    def swap():
        first = programme_of(Plan.objects.get(pk=1)).uids[0]
        return client.post("/nights/1/", {"swap": first}, follow=True)

    acts = {
        "Make a night": lambda: client.post(
            "/nights/", wish | {"colours": [*Category]}, follow=True
        ),
        "Swap a question": swap,
        "The admin's first page": lambda: client.get("/admin/"),
        "The list of questions": lambda: client.get("/admin/decks/question/"),
        "The list of wrong difficulties": lambda: client.get("/admin/play/difficulty/"),
    }
    found = {}
    for name, act in acts.items():
        seconds = []
        for _ in range(REPEATS):
            start = time.process_time()
            assert act().status_code == 200, name
            seconds.append(time.process_time() - start)
        found[name] = 1000 * statistics.median(seconds)
    return found


def main() -> None:
    new, old = (on_new_site("", measure, nights) for nights in PASTS)
    heading("CPU, ms", "With no past", f"After {PASTS[1]} nights at each of {VENUES} venues")
    for name, ms in new.items():
        row(name, f"{ms:,.0f}", f"{old[name]:,.0f}")


if __name__ == "__main__":
    main()
