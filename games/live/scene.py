from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import msgspec

from games.rules.game import Cue, Json, Role, RuleSet, Viewer


@dataclass(slots=True)
class Scene:
    """A game at one version. It never changes, so any thread may read it."""

    kind: str
    rules: RuleSet[Any]
    state: object
    version: int = 0
    _views: dict[Role, Json] = field(default_factory=dict, init=False)

    def after(self, event: object) -> "Scene":
        return Scene(self.kind, self.rules, self.rules.evolve(self.state, event), self.version + 1)

    @property
    def deadline(self) -> datetime | None:
        return self.rules.deadline(self.state)

    @property
    def cue(self) -> Cue | None:
        return self.rules.cue(self.state)

    def view(self, viewer: Viewer) -> Json:
        return self.shared(viewer.role) | self.own(viewer)

    def shared(self, role: Role) -> Json:
        return {"kind": self.kind, "version": self.version} | self._seen_by(role)

    def own(self, viewer: Viewer) -> Json:
        return self.rules.own_view(self.state, viewer)

    def newest(self, viewer: Viewer) -> Viewer:
        """With the edition of their link that counts now."""
        return replace(viewer, edition=self.rules.edition(self.state, viewer))

    def has_revoked(self, viewer: Viewer) -> bool:
        return viewer.edition < self.rules.edition(self.state, viewer)

    def likeness(self, role: Role) -> bytes:
        """Equal for two scenes that look the same to this role, their versions aside."""
        return msgspec.json.encode(self._seen_by(role))

    def results(self) -> Json:
        return self.rules.results(self.state)

    def _seen_by(self, role: Role) -> Json:
        if role not in self._views:
            self._views[role] = self.rules.view(self.state, role)
        return self._views[role]
