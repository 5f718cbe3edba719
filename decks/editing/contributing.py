"""A friend's question, sent through a deck's contribution link."""

from django.utils.translation import gettext as _

from decks.editing.writing import write
from decks.locks import serial_transaction
from decks.models import ContributionLink, Question
from decks.refusal import Refusal
from decks.terms import Status


@serial_transaction()
def contribute(link: ContributionLink, question: Question) -> None:
    link = ContributionLink.objects.select_for_update().get(pk=link.pk)
    question.link, question.language, question.status = link, link.deck.language, Status.DRAFT
    question.derive()
    # A double tap. The sender is not told, or friends could ask what the others have sent.
    if link.questions.filter(fingerprint=question.fingerprint, author=question.author).exists():
        return
    if link.is_full:
        raise Refusal(_("This link has taken all the questions that it can. Ask for a new one."))
    write(question, [link.deck], by=None)
    link.received += 1
    link.save()
