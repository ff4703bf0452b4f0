"""How the tutor's moves are put into words and shown."""
