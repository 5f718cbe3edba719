from django.urls import path

from games import views
from games.quiz import pages

app_name = "games"
urlpatterns = [
    path("join/", views.join, name="join"),
    path("play/<str:code>/", views.page, {"which": "play"}, name="phone"),
    path("play/<str:code>/media/<path:name>", views.media, name="media"),
    path("screen/<str:code>/", views.page, {"which": "screen"}, name="screen"),
    path("host/", pages.new_quiz, name="new_quiz"),
    path("host/<str:code>/", views.page, {"which": "host"}, name="desk"),
]
