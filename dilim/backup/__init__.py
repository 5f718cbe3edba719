"""A whole site in one file, and back into either database. docs/backups.md has the format."""
