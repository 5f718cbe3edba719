from dataclasses import dataclass

from games.rules.seats import Join


@dataclass(frozen=True)
class Start:
    fill: bool = False


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Return:
    pass


@dataclass(frozen=True)
class Remove:
    """Frees a seat in the lobby. Those who came later move up."""

    seat: int
    name: str | None = None  # whom the sender saw there, so that a double tap removes one person


@dataclass(frozen=True)
class Rematch:
    """From the server, once it has opened the next game."""

    code: str


TableCommand = Join | Start | Leave | Return | Remove | Rematch

BY_NAME: dict[str, type] = {"start": Start, "leave": Leave, "return": Return, "remove": Remove}
