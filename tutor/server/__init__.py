"""The HTTP API, stored sessions and the chat page."""
