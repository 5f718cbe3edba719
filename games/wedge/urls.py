from django.urls import path

from games.wedge import pages, reader_pages

app_name = "wedge"
urlpatterns = [
    path("wedge/", pages.new_game, name="new"),
    path("wedge/<str:code>/seats/", pages.seats, name="seats"),
    path("reader/", reader_pages.new_reader, name="reader"),
    path("reader/<slug:key>/", reader_pages.card, name="card"),
    path("reader/<slug:key>/media/<path:name>", reader_pages.media, name="media"),
]
