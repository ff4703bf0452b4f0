"""Setting aside the sentences that should earn nothing: copied, repeated, off the topic or out of order."""
