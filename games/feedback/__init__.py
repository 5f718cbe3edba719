"""What comes back from play to the editors, from every kind of game."""
