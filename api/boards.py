"""The boards, for programs that draw their own."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
