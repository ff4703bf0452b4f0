"""Latent semantic analysis: from a corpus to a space in which texts are compared."""
