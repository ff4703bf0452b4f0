"""Readers of the files in which teachers keep questions and notes."""
