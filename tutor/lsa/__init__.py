"""Latent semantic analysis: from a corpus to a space in which texts are compared."""

DEFAULT_DIMENSIONS = 200  # the best in the 2000 paper
