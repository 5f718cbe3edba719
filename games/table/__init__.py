"""What both board games share on the site."""
