"""A study as words, tables, charts and files."""
