"""The rules of the games. Pure: no Django, and no clock or dice but those handed in."""
