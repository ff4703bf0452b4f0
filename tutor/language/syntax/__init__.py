"""Turning a parsed text into propositions: single claims, each with a subject, a verb and an object."""
