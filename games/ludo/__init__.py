"""Kızma Birader on the site."""
