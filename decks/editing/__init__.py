"""What editors do to questions, one module for each act."""
