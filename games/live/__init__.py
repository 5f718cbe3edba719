"""The runtime: it stores, times and shows a game, and knows none of its rules."""
