"""The teacher's console, at /teacher. Its routes check who is asking, call `tutor.school`, and fill a template."""
