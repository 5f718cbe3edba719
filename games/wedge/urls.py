from django.urls import URLPattern

app_name = "wedge"
urlpatterns: list[URLPattern] = []
