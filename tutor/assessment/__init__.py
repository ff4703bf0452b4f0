"""What a student's words have earned, given a matcher's verdicts on each of the question's claims."""
