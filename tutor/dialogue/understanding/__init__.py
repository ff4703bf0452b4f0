"""What a student has typed: an attempt, a question or a dispute."""
