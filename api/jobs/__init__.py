"""Imports, exports and prints. Each is a job, which `decks.jobs` runs in the background."""
