from django.urls import path

from games.quiz import pages

app_name = "quiz"
urlpatterns = [path("host/", pages.new_game, name="new")]
