"""A quiz: the host asks, and everybody answers at once."""
