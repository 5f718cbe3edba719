"""All games share one process, and none may hold up another."""

import asyncio
import threading
import weakref
from dataclasses import replace

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.live import clerk, rooms
from games.live.computers import Computers
from games.live.log import Log, Order
from games.live.scene import Scene
from games.quiz.opening import open_quiz
from games.rules.game import AUDIENCE, HOST, Cue
from games.rules.quiz.commands import Close, Next, Start
from games.rules.quiz.house_rules import HouseRules
from games.rules.quiz.ruleset import QUIZ
from games.rules.seats import Join, Joined
from tests.support.bank import deck_of
from tests.support.site import PATIENCE


def logs(count):
    deck = deck_of(1)
    return [Log(open_quiz(deck, HouseRules(), 1, by=None)) for _ in range(count)]


def test_many_games_are_stored_with_as_few_statements_as_one(db):
    def statements(some):
        with CaptureQueriesContext(connection) as queries:
            clerk.store({log: [Order(AUDIENCE, Join("Ayla"))] for log in some})
        return len(queries)

    one, *many = logs(6)
    assert statements(many) == statements([one])
    assert [log.game.events.count() for log in many] == [1] * 5


def test_a_fault_in_one_game_costs_the_others_nothing(db, caplog):
    sound, faulty = logs(2)
    outcomes = clerk.store(
        {sound: [Order(AUDIENCE, Join("Ayla"))], faulty: [Order(AUDIENCE, Join(None))]}
    )
    assert outcomes == {sound: [Joined(0, "Ayla")]}
    assert (sound.game.events.count(), faulty.game.events.count()) == (1, 0)
    assert faulty.game.code in caplog.text


def test_a_computer_that_thinks_long_holds_up_no_other_table():
    other_has_moved = threading.Event()

    def table(suggest):
        rules = replace(QUIZ, cue=lambda state: Cue(0, "hard", 0), suggest=suggest)
        return Scene("quiz", rules, QUIZ.evolve(QUIZ.begin(HouseRules()), Joined(0, "Lokum")))

    async def play():
        orders, turns = asyncio.Queue(), asyncio.Semaphore(2)
        slow, quick = Computers(orders.put, turns), Computers(orders.put, turns)
        slow.follow(table(lambda *seen: other_has_moved.wait(PATIENCE) and "slow"))
        quick.follow(table(lambda *seen: "quick"))
        first = await orders.get()
        other_has_moved.set()
        return first.command, (await orders.get()).command

    assert asyncio.run(play()) == ("quick", "slow")


def test_a_crowd_that_knocks_at_once_costs_one_replay(db, monkeypatch):
    (log,), replays = logs(1), []
    monkeypatch.setattr(rooms, "_replayed", lambda code: replays.append(code) or log)

    async def knock():
        return await asyncio.gather(*(rooms.room_for(log.game.code) for _ in range(50)))

    assert len(set(asyncio.run(knock()))) == len(replays) == 1


def test_a_process_that_stands_by_thinks_only_when_no_move_comes():
    thinkers = []

    def table(name):
        rules = replace(
            QUIZ, cue=lambda _: Cue(0, "hard", 0), suggest=lambda *_: thinkers.append(name)
        )
        return Scene("quiz", rules, QUIZ.evolve(QUIZ.begin(HouseRules()), Joined(0, "Lokum")))

    async def play():
        orders, turns = asyncio.Queue(), asyncio.Semaphore(1)
        Computers(orders.put, turns).follow(table("standing by"), stand_by=True)
        Computers(orders.put, turns).follow(table("wrote last"))
        await orders.get(), await orders.get()

    asyncio.run(play())
    assert thinkers == ["wrote last", "standing by"]


def test_a_finished_game_leaves_the_memory_soon_and_one_that_waits_stays(db, monkeypatch):
    over, waiting = logs(2)
    over.commit([Order(HOST, command) for command in (Start(), Close(), Next(), Next())])
    assert over.scene.view(HOST)["phase"] == "over"
    replays = {log.game.code: log for log in (over, waiting)}
    monkeypatch.setattr(rooms, "_replayed", replays.get)

    async def leave_alone():
        opened = [weakref.ref(await rooms.room_for(code)) for code in replays]
        for room in opened:
            room().used_at -= 60
        rooms.house().close_idle_rooms()  # and no collection follows
        return [room() is not None for room in opened]

    assert asyncio.run(leave_alone()) == [False, True]
