"""From the cells of a sheet to questions, whatever file the cells came from."""
