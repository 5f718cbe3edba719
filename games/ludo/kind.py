from games.kinds import Kind
from games.ludo.box import DeckBox
from games.ludo.opening import open_table
from games.ludo.pages import page
from games.rules.ludo.ruleset import LUDO

KIND = Kind(
    LUDO, box=lambda game: DeckBox(game.deck_id), open=open_table, page=page, needs_account=False
)
