"""The quiz on the site: opening one, its box and its pages."""
