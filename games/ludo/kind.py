from games.kinds import Kind
from games.ludo.box import DeckBox
from games.ludo.opening import open_wanted
from games.ludo.pages import page
from games.rules.ludo.ruleset import LUDO

KIND = Kind(
    LUDO, box=lambda game: DeckBox(game.deck_id), open=open_wanted, page=page, needs_account=False
)
