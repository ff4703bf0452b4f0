"""The OpenAI-compatible routes: one model for each curriculum."""
