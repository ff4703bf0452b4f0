"""Parsing with spaCy, and correcting the mistakes that it makes on students' writing."""
