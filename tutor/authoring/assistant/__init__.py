"""A language model writes a lesson, the tutor verifies it, and the teacher approves it."""
