"""Trains the large reader's adapter, and distils the small reader from it."""
