"""One module a command; each has a Typer `app` and imports heavy libraries inside its functions."""
