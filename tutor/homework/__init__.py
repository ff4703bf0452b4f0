"""Marking answers outside any dialogue: a table of them, or the responses to a form or a quiz."""
