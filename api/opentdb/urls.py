from django.urls import include, path

from accounts.limit import Limit
from api.opentdb import answers
from api.opentdb.responses import route

# By address, which a whole classroom may share.
REQUESTS = Limit(burst=1000, rate=20)
COUNTS = Limit(burst=300, rate=2)  # each reads every public question

routes = [
    path("api.php", route(answers.questions, REQUESTS), name="questions"),
    path("api_token.php", route(answers.token, REQUESTS), name="token"),
    path("api_category.php", route(answers.categories, REQUESTS), name="categories"),
    path("api_count.php", route(answers.count, COUNTS), name="count"),
    path("api_count_global.php", route(answers.global_count, COUNTS), name="global_count"),
]

app_name = "opentdb"
urlpatterns = [
    *routes,
    # For a client whose address can be changed, but not its parameters.
    path("decks/<slug:deck>/", include(routes)),
    path("<slug:language>/", include(routes)),
]
