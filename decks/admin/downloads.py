from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from decks.exporting import export_questions
from decks.models import Question


def download(content: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def exported(questions: QuerySet[Question], name: str) -> HttpResponse:
    return download(b"".join(export_questions(questions)), f"{name}.json", "application/json")
