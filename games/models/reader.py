"""What the card reader remembers."""
