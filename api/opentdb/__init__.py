"""The Open Trivia DB protocol, served from the public decks."""
