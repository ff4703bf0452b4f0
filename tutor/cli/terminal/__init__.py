"""The terminal in which `tutor chat` holds a conversation."""
