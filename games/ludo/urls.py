from django.urls import path

from games.ludo import pages

app_name = "ludo"
urlpatterns = [
    path("ludo/", pages.new_game, name="new"),
    path("ludo/tables/", pages.listing, name="listing"),
]
