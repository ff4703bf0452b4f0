"""Credit for each expectation, and the mark for a lesson."""
