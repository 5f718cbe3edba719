from django.urls import include, path

from api import games, in_game, judging, seat_links, signin

app_name = "api"
urlpatterns = [
    path("token/", signin.token, name="token"),
    path("judge/", judging.Judge.as_view(), name="judge"),
    path("boards/", include("api.boards")),
    path("games/", games.Games.as_view(), name="games"),
    path("games/<str:code>/", in_game.view, name="game"),
    path("games/<str:code>/players/", in_game.players, name="players"),
    path("games/<str:code>/players/<int:seat>/", seat_links.seat_link, name="seat"),
    path("games/<str:code>/commands/", in_game.commands, name="commands"),
    path("games/<str:code>/results/", in_game.results, name="results"),
]
