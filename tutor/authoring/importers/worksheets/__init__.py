"""Worksheets and notes, as text, Markdown, Word or PDF."""
