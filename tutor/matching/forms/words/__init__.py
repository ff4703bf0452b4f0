"""Names, terms and lists of them, found word by word."""
