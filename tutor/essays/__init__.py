"""Essay scores, after Landauer, Laham, Rehder and Schreiner (1997), and feedback on what an essay says."""

PAPER_METHODS = (
    "method-1",
    "method-2",
    "technical",
    "non-technical",
    "vector-length",
    "word-count",
    "content-word-count",
    "scaling",
)
METHODS = ("blend", *PAPER_METHODS, "coverage")
