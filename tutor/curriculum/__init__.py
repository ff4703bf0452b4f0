"""The curriculum schema, and loading, checking and drafting curricula."""
