"""Latent semantic analysis: building, storing and using a space."""
