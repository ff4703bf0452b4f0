"""What students use: their page, and the JSON API behind it."""
