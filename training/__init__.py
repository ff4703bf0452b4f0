"""Rebuilds every shipped model: `python -m training DATA`."""
