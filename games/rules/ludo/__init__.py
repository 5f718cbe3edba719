"""Kızma Birader: four pieces each, once round the track and into the goal."""
