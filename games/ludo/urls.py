from django.urls import URLPattern

app_name = "ludo"
urlpatterns: list[URLPattern] = []
