from django.urls import path

from games import views

app_name = "games"
urlpatterns = [
    path("join/", views.join, name="join"),
    path("play/<str:code>/", views.phone, name="phone"),
    path("play/<str:code>/media/<path:name>", views.media, name="media"),
    path("screen/<str:code>/", views.screen, name="screen"),
    path("host/", views.new_quiz, name="new_quiz"),
    path("host/<str:code>/", views.desk, name="desk"),
]
