"""The routes of questions, decks and cards."""
