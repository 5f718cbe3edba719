"""A night's results and a season's table as XLSX. CSV could not keep a team `=SUM(A1)` as typed."""

from collections.abc import Iterator

from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from decks.formats.writers.workbook import Row, Tab, workbook_of
from games.nights.results import Asked, Results
from games.nights.seasons import SeasonTable

NAME, FIGURE, SENTENCE = 32, 11, 70  # the widths of columns


def results_sheet(results: Results) -> bytes:
    rounds = [max(FIGURE, len(name) + 1) for name in results.round_names]
    points = [6] * len(results.questions)
    return workbook_of(
        [
            Tab(_("Standings"), _standings(results), [7, NAME, FIGURE, *rounds, FIGURE, 14, NAME]),
            Tab(_("Points"), _points(results), [NAME, *points]),
            Tab(_("Answers"), _answers(results), [NAME, 8, SENTENCE, NAME, NAME, 14, FIGURE]),
            Tab(_("Questions"), _questions(results), [8, SENTENCE, NAME, *[14] * 3]),
        ]
    )


def season_sheet(season: SeasonTable) -> bytes:
    days = [date_format(localdate(n.game.created_at), "SHORT_DATE_FORMAT") for n in season.counted]
    heading = [_("Place"), _("Team"), _("Points"), _("Nights"), _("Wins"), *days]
    rows: list[Row] = [
        [row.place, row.name, row.total, row.nights, row.wins, *row.scores] for row in season.rows
    ]
    return workbook_of([Tab(_("Season"), [heading, *rows], [7, NAME, *[12] * (3 + len(days))])])


def _standings(results: Results) -> Iterator[Row]:
    extras = [_("Joker"), _("Adjustments"), _("Reasons")]
    yield [_("Place"), _("Team"), _("Points"), *results.round_names, *extras]
    for team in results.players:
        reasons = "; ".join(f"{each.reason} ({each.points:+})" for each in team.adjustments)
        adjusted = team.adjusted if team.adjustments else None
        yield [team.place, team.name, team.score, *team.rounds, team.joker, adjusted, reasons]


def _points(results: Results) -> Iterator[Row]:
    yield [_("Team"), *_labels(results).values()]
    for team in results.players:
        yield [team.name, *team.points]


def _answers(results: Results) -> Iterator[Row]:
    yield [_("Team"), "#", _("Question"), _("Right answer"), _("Given"), _("Mark"), _("Points")]
    labels, marks = _labels(results), {True: _("Right"), False: _("Wrong"), None: _("Not marked")}
    for team in results.players:
        for given in team.answers:
            asked, points = results.questions[given.question - 1], team.points[given.question - 1]
            mark = _void(asked) or marks[given.correct]
            texts = [asked.as_put, asked.solution, asked.worded(given.text)]
            yield [team.name, labels[asked.id], *texts, mark, points]


def _questions(results: Results) -> Iterator[Row]:
    yield ["#", _("Question"), _("Right answer"), _("Answers"), _("Right"), f"{_('Right')} (%)"]
    for asked, label in zip(results.questions, _labels(results).values(), strict=True):
        share = _void(asked) or asked.percent
        yield [label, asked.as_put, asked.solution, asked.tried, asked.right, share]


def _labels(results: Results) -> dict[int, str]:
    """2.5 is the second round's fifth question, and T.1 the first tie-break."""
    return {
        asked.id: f"{section.number or 'T'}.{number}"
        for section in results.sections
        for number, asked in enumerate(section.questions, 1)
    }


def _void(asked: Asked) -> str:
    return _("Not counted") if asked.void else ""
