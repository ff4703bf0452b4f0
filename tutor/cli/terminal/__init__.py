"""What the commands show in the terminal, and read from it."""
