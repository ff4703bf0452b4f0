"""Hints and prompts for an expectation whose author gave none."""
