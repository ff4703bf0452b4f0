"""What the tutor does next, within a question and between questions."""
