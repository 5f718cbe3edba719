from django.urls import path

from games.table.rematch import rematch_route

app_name = "table"
urlpatterns = [path("play/<str:code>/rematch/", rematch_route, name="rematch")]
