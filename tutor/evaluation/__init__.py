"""Transcripts, replay, and agreement with people."""
