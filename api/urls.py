from django.urls import include, path

from api import games, judging, signin

app_name = "api"
urlpatterns = [
    path("token/", signin.token, name="token"),
    path("judge/", judging.Judge.as_view(), name="judge"),
    path("boards/", include("api.boards")),
    path("games/", games.Games.as_view(), name="games"),
    path("games/<str:code>/", games.View.as_view(), name="game"),
    path("games/<str:code>/players/", games.Players.as_view(), name="players"),
    path("games/<str:code>/commands/", games.Commands.as_view(), name="commands"),
    path("games/<str:code>/results/", games.Results.as_view(), name="results"),
]
