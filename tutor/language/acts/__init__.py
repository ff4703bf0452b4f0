"""The classifiers that `tutor.language.speech_acts` combines."""
