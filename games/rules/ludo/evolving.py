"""What an event does to the game."""

from dataclasses import replace

from games.rules.ludo import events as e
from games.rules.ludo.race import Race
from games.rules.ludo.state import Asked, Ludo, Step, move_in
from games.rules.table.events import Left, Missed, Removed, Returned, Started
from games.rules.table.evolving import evolve_table

STEPS_SHOWN = 4


def evolve(ludo: Ludo, event: e.Event) -> Ludo:
    if ludo.leaving and isinstance(event, Left | Returned | Removed):
        ticket = ludo.table[event.seat].ticket
        ludo = replace(ludo, leaving={t: at for t, at in ludo.leaving.items() if t != ticket})
    match event:
        case e.Unloaded(seat, until):
            return replace(ludo, leaving=ludo.leaving | {ludo.table[seat].ticket: until})
        case e.Rolled() | e.Moved() | e.Defended():
            return _stepped(ludo, event)
        case e.Drawn():
            return _asking(ludo, event)
        case e.Timed(until):
            return replace(ludo, deadline=until)
        case e.Abandoned():
            return replace(ludo, abandoned=True)
        case Started(starter=starter):
            table = evolve_table(ludo.table, event)
            return replace(ludo, table=table, race=Race.begun(len(table), starter))
        case Missed(seat) | Returned(seat) if ludo.race and ludo.race.turn == seat:
            return replace(
                ludo, table=evolve_table(ludo.table, event), overdue=isinstance(event, Missed)
            )
        case _:
            return replace(ludo, table=evolve_table(ludo.table, event))


def _stepped(ludo: Ludo, deed: e.Deed) -> Ludo:
    before, asked, closed = ludo.race, ludo.asked, None
    assert before, "Nobody rolls in the lobby."
    if isinstance(deed, e.Rolled):
        after = before.rolled(deed.die)
    else:
        saved = isinstance(deed, e.Defended) and deed.saved
        after = before.moved(None if saved else move_in(before, deed))
    if isinstance(deed, e.Defended) and ludo.open_question:
        closed = replace(ludo.open_question, text=deed.text, correct=deed.saved)
        asked = (*asked[:-1], closed)
    steps = (*ludo.steps, Step(ludo.step + 1, deed, before, after, closed))[-STEPS_SHOWN:]
    overdue = ludo.overdue and after.turn == before.turn
    return Ludo(
        ludo.rules, ludo.table, after, deed.deadline, steps, overdue, asked, leaving=ludo.leaving
    )


def _asking(ludo: Ludo, drawn: e.Drawn) -> Ludo:
    move = ludo.race.move_of(drawn.piece) if ludo.race else None
    assert move and move.victim, "Only a capture brings a question."
    asked = Asked(len(ludo.asked) + 1, drawn.question, move.victim.seat, move, drawn.afresh)
    return replace(ludo, asked=(*ludo.asked, asked), deadline=drawn.deadline)
