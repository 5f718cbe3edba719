"""The wedge game on the site."""
