from games.kinds import Kind
from games.rules.wedge.ruleset import WEDGE
from games.wedge.opening import open_wanted
from games.wedge.pages import page
from games.wedge.shelf import BankShelf

KIND = Kind(WEDGE, box=lambda game: BankShelf(game.deck_id), open=open_wanted, page=page)
