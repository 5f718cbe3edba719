"""Taking old games, or what people typed in them, out of the database."""
