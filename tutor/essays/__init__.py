"""Essay scores and feedback."""
