"""Text to speech acts and propositions."""
