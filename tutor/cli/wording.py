"""Small pieces of English for commands' messages."""


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 warning", "2 warnings"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
