"""The admin's own pages, each with the role that it needs."""

from django.urls import path

from decks import roles
from decks.admin import (
    cards,
    deck_acts,
    deleted,
    duplicates,
    grid,
    hints,
    history,
    imports,
    jobs,
    review,
    translations,
    trying,
    wizard,
)
from decks.admin.pages import View, only_for
from decks.media import media_response
from decks.roles import Role

PAGES: list[tuple[str, View, Role]] = [
    ("write/", grid.grid, roles.is_writer),
    ("write/save/", grid.save_rows, roles.is_writer),
    ("write/paste/", grid.paste, roles.is_writer),
    ("write/check/", hints.row_hints, roles.is_writer),
    ("hints/", hints.form_hints, roles.writes_or_edits),
    ("try/", trying.try_answer, roles.writes_or_edits),
    ("review/", review.queue, roles.is_editor),
    ("review/<int:pk>/", review.decide, roles.is_editor),
    ("duplicates/", duplicates.duplicates, roles.is_editor),
    ("duplicates/scan/", duplicates.scan, roles.is_editor),
    ("duplicates/<int:pk>/", duplicates.settle, roles.is_editor),
    ("deleted/", deleted.deleted, roles.writes_or_edits),
    ("deleted/<int:pk>/", deleted.undelete, roles.writes_or_edits),
    ("question/<int:pk>/history/", history.history, roles.reads_questions),
    ("question/<int:pk>/restore/", history.restore, roles.writes_or_edits),
    ("question/<int:pk>/comment/", history.comment, roles.writes_or_edits),
    ("question/<int:pk>/translate/", translations.translate, roles.writes_or_edits),
    ("question/<int:pk>/link/", translations.link_or_unlink, roles.writes_or_edits),
    ("deck/<int:pk>/deal/", deck_acts.deal_cards, roles.deals),
    ("deck/<int:pk>/mend/", deck_acts.mend_cards, roles.deals),
    ("deck/<int:pk>/print/", deck_acts.print_cards, roles.prints),
    ("deck/<int:pk>/publish/", deck_acts.publish_drafts, roles.is_editor),
    ("deck/<int:pk>/export/", deck_acts.export_deck, roles.reads_all_questions),
    ("deck/<int:pk>/invite/", deck_acts.make_link, roles.keeps_decks),
    ("deck/<int:pk>/revoke/", deck_acts.revoke_link, roles.keeps_decks),
    ("deck/<int:pk>/cards/", cards.cards, roles.prints),
    ("deck/<int:pk>/cards/<int:number>/<slug:category>/", cards.swap_question, roles.deals),
    ("batch/upload/<int:pk>/reading/", wizard.reading_step, roles.imports),
    ("batch/upload/<int:pk>/colours/", wizard.colours_step, roles.imports),
    ("batch/upload/<int:pk>/import/", wizard.last_step, roles.imports),
    ("batch/<int:pk>/faulty/", imports.faulty_rows, roles.imports),
    ("batch/<int:pk>/undo/", imports.undo, roles.imports),
    ("jobs/<int:pk>/", jobs.job, roles.is_staff),
    ("media/<path:name>", media_response, roles.reads_questions),
]

app_name = "bank"
urlpatterns = [path(route, only_for(role, view), name=view.__name__) for route, view, role in PAGES]
