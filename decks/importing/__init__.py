"""From a file to the bank: `importer.py` reads it, `plan.py` compares, `writing.py` stores."""

from decks.importing.importer import Imported, ImportOptions, import_questions

__all__ = ["ImportOptions", "Imported", "import_questions"]
