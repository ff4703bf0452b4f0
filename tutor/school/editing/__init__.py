"""Lessons that teachers are writing: drafts that several may edit at once, their files, and publishing them."""
