from decks.importing.importer import Imported, ImportOptions, import_questions

__all__ = ["ImportOptions", "Imported", "import_questions"]
