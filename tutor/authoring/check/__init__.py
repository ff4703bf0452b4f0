"""A rehearsal of a curriculum, to find its faults before students do."""
