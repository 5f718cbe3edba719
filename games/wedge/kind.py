from games.kinds import Kind
from games.rules.wedge.ruleset import WEDGE
from games.wedge.box import DeckBox
from games.wedge.opening import open_wanted
from games.wedge.pages import page

KIND = Kind(WEDGE, box=lambda game: DeckBox(game.deck_id), open=open_wanted, page=page)
