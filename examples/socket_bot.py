"""A bot that plays Kızma Birader through the socket. It needs the package `websockets`.

python socket_bot.py http://localhost:8000         opens a table, and plays the computer
python socket_bot.py http://localhost:8000 CODE    takes a seat at yours
"""

import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def post(url: str, body: Json) -> Any:
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urlopen(request) as reply:
        return json.load(reply)


def choose(view: Json) -> Json | None:
    """`actions` holds all that the rules allow now, so a bot needs no rules of its own."""
    offered: list[Json] = view["actions"]
    if moves := [action for action in offered if action["type"] == "move"]:
        worth = {move["piece"]: (bool(move["captures"]), move["to"]) for move in view["moves"]}
        return max(moves, key=lambda move: worth.get(move["piece"], (False, 0)))
    return next((action for action in offered if action["type"] == "roll"), None)


def play(socket: ClientConnection) -> Json:
    """One command at a time, until the game is over. Gives the last view."""
    view: Json = {}
    is_waiting = False
    while view.get("phase") != "over":
        message = json.loads(socket.recv())
        match message.pop("type"):
            case "view":
                view |= message["view"]
            case "you":  # the bot's own keys, `actions` among them, come when they change
                view |= message
            case "ack":
                is_waiting = False
            case "refused":
                print(message["detail"], file=sys.stderr)
                time.sleep(1)
                is_waiting = False
        if view and not is_waiting and (command := choose(view)):
            socket.send(json.dumps(command | {"id": str(uuid.uuid4())}))
            is_waiting = True
    return view


def main(address: str = "http://localhost:8000", code: str = "") -> None:
    address = address.rstrip("/")
    if not code:
        rules = {"seats": 2, "start_when_full": True, "bot_seconds": 0}
        table = {"kind": "ludo", "bots": ["easy"], "rules": rules}
        code = post(f"{address}/api/v1/games/", table)["code"]
    name = f"Bot {uuid.uuid4().hex[:3]}"
    seat = post(f"{address}/api/v1/games/{code}/players/", {"name": name})
    print(f"{name} is at table {code}.", flush=True)
    with connect(f"{address.replace('http', 'ws', 1)}/ws/games/{code}/") as socket:
        socket.send(json.dumps({"token": seat["token"]}))
        players = play(socket)["players"]
    for player in sorted(players, key=lambda player: player["place"] or len(players)):
        print(f"{player['place'] or '-'}. {player['name']}")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:3])
    except HTTPError as error:
        sys.exit(f"The server refuses: {error.read().decode()}")
    except (OSError, ConnectionClosed) as error:
        sys.exit(f"No connection to the server: {error}")
