"""Which commands were carried out, so that one that is sent again changes nothing."""

from games.rules.game import AUDIENCE

DONE = object()


class Receipts(dict[str, object]):
    """Only a newcomer needs to hear the event again, for the seat in it. The rest saves memory."""

    def note(self, sender: str, id: str, event: object) -> None:
        if id:
            self.setdefault(f"{sender}/{id}", event if sender == AUDIENCE.role else DONE)

    def find(self, sender: str, id: str) -> object | None:
        return self.get(f"{sender}/{id}")
