"""The other servers: `python -m benchmarks.load.peers NAME SOCKET FOLDER`.

Each passes a message of the type "view" on to everyone, and acknowledges any other.
"""

import json
import socket
import sys
from typing import Any

import uvicorn


def bare(folder: str) -> Any:
    """The floor: it encodes nothing and stores nothing."""
    phones = set()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        phones.add(send)
        while text := (await receive()).get("text"):
            if (message := json.loads(text))["type"] == "view":
                for phone in list(phones):
                    await phone({"type": "websocket.send", "text": text})
            else:
                ack = json.dumps({"type": "ack", "id": message["id"]})
                await send({"type": "websocket.send", "text": ack})
        phones.discard(send)

    return application


def with_socketio(folder: str) -> Any:
    """It stores nothing."""
    import socketio

    server = socketio.AsyncServer(async_mode="asgi")

    @server.event
    async def message(sender: str, fields: dict[str, Any]) -> None:
        if fields["type"] == "view":
            await server.emit("message", fields)
        else:
            await server.emit("message", {"type": "ack", "id": fields["id"]}, to=sender)

    return socketio.ASGIApp(server)


def with_channels(folder: str) -> Any:
    """A group in the in-memory layer, and a row for each answer, in SQLite set up as Dilim's."""
    from pathlib import Path

    import django
    from django.conf import settings

    from dilim.environment import sqlite

    settings.configure(
        DATABASES={"default": sqlite(Path(folder, "channels.sqlite3")) | {"CONN_MAX_AGE": None}},
        CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
    )
    django.setup()
    from channels.db import database_sync_to_async
    from channels.generic.websocket import AsyncJsonWebsocketConsumer
    from django.db import connection, models

    class Answer(models.Model):  # noqa: DJ008
        phone = models.TextField()
        question = models.IntegerField()
        text = models.TextField()
        at = models.DateTimeField(auto_now_add=True)

        class Meta:
            app_label = "quiz"

    class Consumer(AsyncJsonWebsocketConsumer):
        groups = ["quiz"]

        async def receive_json(self, fields: dict[str, Any]) -> None:
            if fields["type"] == "view":
                await self.channel_layer.group_send("quiz", fields)
            else:
                await database_sync_to_async(Answer.objects.create)(
                    phone=self.channel_name, question=fields["question"], text=fields["text"]
                )
                await self.send_json({"type": "ack", "id": fields["id"]})

        async def view(self, fields: dict[str, Any]) -> None:
            await self.send_json(fields)

    with connection.schema_editor() as editor:
        editor.create_model(Answer)
    return Consumer.as_asgi()


PEERS = {"bare uvicorn": bare, "python-socketio": with_socketio, "Channels": with_channels}

if __name__ == "__main__":
    name, descriptor, folder = sys.argv[1:]
    config = uvicorn.Config(
        PEERS[name](folder),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        backlog=4096,
        lifespan="off",
        log_level="error",
    )
    uvicorn.Server(config).run([socket.socket(fileno=int(descriptor))])
