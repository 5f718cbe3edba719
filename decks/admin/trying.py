"""The question form's "try an answer" box: it judges by what the form holds, saved or not."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST

from decks.judging import PRESETS, Judgement, Key, judge
from decks.reasons import PRESET_NAMES, REASONS, VERDICTS


@require_POST
def try_answer(request: HttpRequest) -> HttpResponse:
    key, given = _key(request.POST), request.POST.get("given", "")
    presets: dict[Judgement, list[str]] = {}
    for preset, rules in PRESETS.items() if key.answer else ():
        presets.setdefault(judge(given, key, rules), []).append(str(PRESET_NAMES[preset]))
    rulings = [
        {
            "ruled": ruled,
            "verdict": VERDICTS[ruled.verdict],
            "reason": REASONS[ruled.reason],
            "presets": names if len(presets) > 1 else [],
        }
        for ruled, names in reversed(presets.items())
    ]
    return render(request, "admin/decks/question/tried.html", {"rulings": rulings})


def _key(form: QueryDict) -> Key:
    def lines(name: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, form.get(name, "").splitlines())))

    return Key(
        answer=form.get("answer", "").strip(),
        question=form.get("text", ""),
        accept=lines("accept"),
        reject=lines("reject"),
        distractors=lines("distractors"),
        kind=form.get("kind", ""),
        language=form.get("language", "en"),
    )
