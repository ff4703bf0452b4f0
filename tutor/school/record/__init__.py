"""What students did, which only grows, and what is derived from it: marks, flags and revision dates."""
