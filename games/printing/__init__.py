"""What the games put on paper."""
