"""Quizzes and flash cards that other programs export."""
