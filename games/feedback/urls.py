from django.urls import path

from decks.admin.pages import only_for
from decks.roles import is_editor
from games.feedback import pages
from games.feedback.trays import TRAYS

ACTS = {
    "rulings": pages.settle_ruling,
    "reports": pages.settle_reports,
    "difficulty": pages.settle_difficulty,
    "missed": pages.settle_missed,
}

app_name = "feedback"
urlpatterns = [
    path("counts/", only_for(is_editor, pages.counts), name="counts"),
    *(path(t.route, only_for(is_editor, pages.tray), {"tray": t}, t.name) for t in TRAYS),
    *(
        path(f"{name}/<int:pk>/", only_for(is_editor, view), name=view.__name__)
        for name, view in ACTS.items()
    ),
]
