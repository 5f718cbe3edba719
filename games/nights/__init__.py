"""Planning a quiz night, and what is left of it afterwards."""
