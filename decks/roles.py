"""Who may do what. The groups Writer, Editor and Host are made of Django's own permissions."""

from collections.abc import Callable

from accounts.models import User

Role = Callable[[User], bool]


def is_staff(user: User) -> bool:
    return user.is_staff


def is_editor(user: User) -> bool:
    """Changes any question, and publishes."""
    return user.has_perm("decks.change_question")


def is_writer(user: User) -> bool:
    return user.has_perm("decks.add_question")


def writes_or_edits(user: User) -> bool:
    return is_writer(user) or is_editor(user)


def reads_questions(user: User) -> bool:
    """At least their own."""
    return reads_all_questions(user) or is_writer(user)


def reads_all_questions(user: User) -> bool:
    return is_editor(user) or user.has_perm("decks.view_question")


def imports(user: User) -> bool:
    """A row with a known uid changes its question."""
    return is_writer(user) and is_editor(user)


def deletes(user: User) -> bool:
    """At least their own unpublished questions."""
    return is_writer(user) or user.has_perm("decks.delete_question")


def knows_decks(user: User) -> bool:
    """By their names: a writer chooses among them."""
    return prints(user) or writes_or_edits(user)


def adds_decks(user: User) -> bool:
    return user.has_perm("decks.add_deck")


def deletes_decks(user: User) -> bool:
    return user.has_perm("decks.delete_deck")


def keeps_decks(user: User) -> bool:
    return user.has_perm("decks.change_deck")


def prints(user: User) -> bool:
    return keeps_decks(user) or user.has_perm("decks.view_deck")


def deals(user: User) -> bool:
    return keeps_decks(user) or user.has_perm("decks.change_card")
