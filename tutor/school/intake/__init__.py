"""Taking conversations into the record from transcripts, and from the first format of the database."""
