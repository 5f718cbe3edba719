"""Kızma Birader on a running server."""

import msgspec

from games.rules.game import player
from games.rules.ludo.ruleset import LUDO
from games.tokens import token_for
from tests.support import stored
from tests.support import table as served


class Served(served.Table):
    """A table on a running server, opened by a visitor unless it has questions."""

    def __init__(self, site, bots=(), **rules):
        body = {"kind": "ludo", "rules": rules, "bots": bots}
        if rules.get("trivia"):
            reply = served.new_game(site, **body)
        else:
            reply = site.http("POST", "/api/v1/games/", body)
        assert reply.status_code == 201, reply.text
        self.site, self.code, self.host = site, reply.json()["code"], reply.json()["token"]

    @classmethod
    def going_on(cls, site, table):
        """With this table's log as its own, since a server's die cannot be loaded."""
        game = cls(site, **vars(table.state.rules))
        types = {event: name for name, event in LUDO.events.items()}
        find = "SELECT id, version, secret FROM games_game WHERE code = %s"
        [(pk, version, game.secret)] = stored.query(site, find, [game.code])
        rows = [
            (pk, sequence, types[type(event)], msgspec.json.encode(event).decode())
            for sequence, event in enumerate(table.log, version + 1)
        ]
        stored.query(
            site,
            "INSERT INTO games_event (game_id, sequence, type, body, format, sender, command_id,"
            " at) VALUES "
            + ", ".join(["(%s, %s, %s, %s, 1, 'server', '', CURRENT_TIMESTAMP)"] * len(rows)),
            [value for row in rows for value in row],
        )
        raised = "UPDATE games_game SET version = version + %s WHERE id = %s"
        stored.query(site, raised, [len(rows), pk])
        game.view()  # its room, if it is open already, catches up
        return game

    def token(self, seat):
        return token_for(self, player(seat))

    def link(self, *seats):
        return f"/play/{self.code}/#" + "&".join(f"token={self.token(seat)}" for seat in seats)
