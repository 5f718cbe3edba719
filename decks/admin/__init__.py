from decks.admin import decks, imports, questions

__all__ = ["decks", "imports", "questions"]
