"""What both board games share: who sits at the table, who starts, and who is away."""
