"""How dates are written, where Django's own way is American or hides the time zone."""
