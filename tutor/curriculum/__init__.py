"""The curriculum schema, and reading, writing and editing its files."""
