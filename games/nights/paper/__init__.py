"""A night on paper: answer sheets, picture rounds and the host's script."""
