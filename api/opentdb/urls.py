from django.urls import include, path

from api.opentdb import answers
from api.opentdb.responses import route

routes = [
    path("api.php", route(answers.questions), name="questions"),
    path("api_token.php", route(answers.token), name="token"),
    path("api_category.php", route(answers.categories), name="categories"),
    path("api_count.php", route(answers.count), name="count"),
    path("api_count_global.php", route(answers.global_count), name="global_count"),
]

app_name = "opentdb"
urlpatterns = [
    *routes,
    # For a client whose address can be changed, but not its parameters.
    path("decks/<slug:deck>/", include(routes)),
    path("<slug:language>/", include(routes)),
]
