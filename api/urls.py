from django.urls import include, path, re_path
from django.views.generic import TemplateView

from api import games, hosted, in_game, judging, seat_links, signin
from api.error_responses import no_such_route
from api.schema.views import Schema

app_name = "api"
urlpatterns = [
    path("schema/", Schema.as_view(), name="schema"),
    path("docs/", TemplateView.as_view(template_name="api/docs.html"), name="docs"),
    path("token/", signin.SignIn.as_view(), name="token"),
    path("token/revoke/", signin.SignOut.as_view(), name="revoke"),
    path("", include("api.bank.urls")),
    path("", include("api.jobs.urls")),
    path("judge/", judging.Judge.as_view(), name="judge"),
    path("boards/", include("api.boards")),
    path("games/", games.Games.as_view(), name="games"),
    path("games/<str:code>/", in_game.view, name="game"),
    path("games/<str:code>/players/", in_game.players, name="players"),
    path("games/<str:code>/players/<int:seat>/", seat_links.seat_link, name="seat"),
    path("games/<str:code>/commands/", in_game.commands, name="commands"),
    path("games/<str:code>/results/", in_game.results, name="results"),
    path("results/<slug:code>/", hosted.HostedResults.as_view(), name="hosted_results"),
    # An address without its last slash is still sent on to the one with it.
    re_path(r"^(?P<anything>.*/|)$", no_such_route, name="nowhere"),
]
