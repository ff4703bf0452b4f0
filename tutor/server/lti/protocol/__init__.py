"""The messages that pass between the tutor and a course site. Nothing here knows of lessons or classes."""
