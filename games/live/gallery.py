"""Everyone who is connected to a game, and what each was last shown."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec
from django.utils import timezone

from games.live.log import News
from games.live.scene import Scene
from games.rules.game import HOST, Json, Reach, Role, Viewer

# How long news that can wait is gathered, in seconds.
HOST_DELAY = 0.2
ROOM_DELAY = 0.5


@dataclass(eq=False, slots=True)
class Listener:
    viewer: Viewer
    send: Callable[[str], None]  # must not wait
    likeness: bytes = b""
    own: Json | None = None


class Gallery:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._timers: dict[Callable[[], None], asyncio.TimerHandle] = {}

    def __bool__(self) -> bool:
        return bool(self._listeners)

    def enter(self, listener: Listener) -> None:
        self._listeners[str(listener.viewer)].add(listener)
        listener.likeness = self.scene.likeness(listener.viewer.role)
        listener.own = self.scene.own(listener.viewer)
        listener.send(view_message(self.scene.view(listener.viewer)))

    def leave(self, listener: Listener) -> None:
        name = str(listener.viewer)
        self._listeners[name].discard(listener)
        if not self._listeners[name]:
            del self._listeners[name]

    def tell(self, scene: Scene, news: set[News]) -> None:
        self.scene = scene
        reaches = {each.reach for each in news}
        if Reach.EVERYONE in reaches:
            self._show_everyone()
        elif news:
            self._show({each.sender for each in news if each.reach is Reach.SENDER})
            self._soon(HOST_DELAY, self._show_host)
            if Reach.EVERYONE_SOON in reaches:
                self._soon(ROOM_DELAY, self._show_everyone)

    def _soon(self, delay: float, show: Callable[[], None]) -> None:
        def fire() -> None:
            del self._timers[show]
            show()

        if self._listeners and show not in self._timers:
            self._timers[show] = asyncio.get_running_loop().call_later(delay, fire)

    def _show_host(self) -> None:
        self._show([str(HOST)])

    def _show_everyone(self) -> None:
        self._show(list(self._listeners))

    def _show(self, viewers: Iterable[str]) -> None:
        encoded: dict[Role, str] = {}
        for listener in [each for name in viewers for each in self._listeners.get(name, ())]:
            role = listener.viewer.role
            if (likeness := self.scene.likeness(role)) != listener.likeness:
                if role not in encoded:
                    encoded[role] = view_message(self.scene.shared(role))
                listener.send(encoded[role])
            listener.likeness = likeness
            if (own := self.scene.own(listener.viewer)) != listener.own:
                listener.own = own
                listener.send(message(type="you", **own))


def view_message(view: Json) -> str:
    # With the server's time, a phone whose own clock is wrong still counts down rightly.
    return message(type="view", view=view, now=timezone.now().isoformat())


def message(**fields: object) -> str:
    return msgspec.json.encode(fields).decode()
