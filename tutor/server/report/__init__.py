"""How a class did: `tally` gathers it from conversations, and `tables` lays it out."""
