"""The one reader and the one writer of tables: JSON Lines, CSV, TSV and xlsx."""
