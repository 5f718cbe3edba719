"""The wedge game: collect a wedge of each colour, and answer a final question on the hub."""
