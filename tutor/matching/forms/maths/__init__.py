"""Numbers and algebra, read with a strict grammar and compared by value. No text is ever run as code."""
