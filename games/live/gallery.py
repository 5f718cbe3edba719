"""Everyone who is connected to a game, and what each was last shown."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from django.utils import timezone
from msgspec.json import encode

from games.live.log import News
from games.live.scene import Scene
from games.rules.game import Json, Reach, Role, Viewer

# For how many seconds news that can wait is gathered, at least.
GATHERING = {Role.HOST: 0.2, Role.AUDIENCE: 0.5, Role.PLAYER: 0.5}
# In a large game it is gathered for longer: showing each join to all would cost their square.
BYTES_A_SECOND = 500_000


class Outlet(Protocol):
    def __call__(self, *messages: bytes) -> None:
        """Sends them together, and does not wait."""


@dataclass(eq=False, slots=True)
class Listener:
    viewer: Viewer
    send: Outlet
    drop: Callable[[], object]
    likeness: bytes = b""
    own: bytes = b""


class Gallery:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._by_role: dict[Role, dict[Listener, None]] = {role: {} for role in GATHERING}
        self._by_sender: defaultdict[str, list[Listener]] = defaultdict(list)
        self._sizes = dict.fromkeys(GATHERING, 0)  # of the view that each role got last
        self._timers: dict[Role, asyncio.TimerHandle] = {}
        self._behind: set[Listener] = set()  # in what each alone sees

    def __bool__(self) -> bool:
        return bool(self._by_sender)

    def enter(self, listener: Listener) -> None:
        viewer, own = listener.viewer, self.scene.own(listener.viewer)
        self._by_role[viewer.role][listener] = None
        self._by_sender[str(viewer)].append(listener)
        listener.likeness, listener.own = self.scene.likeness(viewer.role), _you(own)
        self._sizes[viewer.role] = len(listener.likeness)
        listener.send(_view(self.scene.shared(viewer.role) | own))

    def leave(self, listener: Listener) -> None:
        name = str(listener.viewer)
        del self._by_role[listener.viewer.role][listener]
        self._behind.discard(listener)
        self._by_sender[name].remove(listener)
        if not self._by_sender[name]:
            del self._by_sender[name]

    def dismiss(self) -> None:
        for listeners in self._by_role.values():
            for listener in listeners:
                listener.drop()

    def tell(self, scene: Scene, news: set[News]) -> None:
        self.scene = scene
        reaches = {each.reach for each in news}
        if Reach.REVOKED in reaches:
            self._drop_revoked()
        if Reach.EVERYONE in reaches:
            for role in GATHERING:
                self._show(role)
        elif news:
            for reach, sender in news:
                if reach is Reach.SENDER:
                    self._behind.update(self._by_sender.get(sender, ()))
            asyncio.get_running_loop().call_soon(self._show_own)  # after the replies
            for role in GATHERING if Reach.EVERYONE_SOON in reaches else [Role.HOST]:
                self._show_soon(role)

    def _drop_revoked(self) -> None:
        for listener in [each for role in self._by_role.values() for each in role]:
            if self.scene.has_revoked(listener.viewer):
                listener.drop()

    def reply(self, listener: Listener, reply: bytes) -> None:
        """In one write with what its command has changed for it: a write is dear."""
        if listener in self._behind:
            self._behind.remove(listener)
            listener.send(*self._changed_for(listener), reply)
        else:
            listener.send(reply)

    def _show_soon(self, role: Role) -> None:
        if self._by_role[role] and role not in self._timers:
            size = self._sizes[role] * len(self._by_role[role])
            delay = max(GATHERING[role], size / BYTES_A_SECOND)
            self._timers[role] = asyncio.get_running_loop().call_later(delay, self._show, role)

    def _show(self, role: Role) -> None:
        """The one loop that runs for every phone. A view and its `you` go out in one write."""
        if timer := self._timers.pop(role, None):
            timer.cancel()
        if not (listeners := self._by_role[role]):
            return
        likeness, view = self.scene.likeness(role), _view(self.scene.shared(role))
        self._sizes[role] = len(likeness)
        # Apart from the sending, this takes half the time: the kernel empties the CPU's caches.
        owns = [_you(self.scene.own(listener.viewer)) for listener in listeners]
        for listener, own in zip(listeners, owns, strict=True):
            if likeness == listener.likeness:
                if own != listener.own:
                    listener.send(own)
            elif own == listener.own:
                listener.send(view)
            else:
                listener.send(view, own)
            listener.likeness, listener.own = likeness, own

    def _show_own(self) -> None:
        while self._behind:
            if changed := self._changed_for(listener := self._behind.pop()):
                listener.send(*changed)

    def _changed_for(self, listener: Listener) -> list[bytes]:
        before, listener.own = listener.own, _you(self.scene.own(listener.viewer))
        return [] if listener.own == before else [listener.own]


def _view(view: Json) -> bytes:
    # With the server's time, a phone whose own clock is wrong still counts down rightly.
    return message(type="view", view=view, now=timezone.now().isoformat())


def _you(own: Json) -> bytes:
    return b'{"type":"you",' + encode(own)[1:]


def message(**fields: object) -> bytes:
    return encode(fields)
