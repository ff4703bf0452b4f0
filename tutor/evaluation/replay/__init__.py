"""Running recorded conversations again, to see what the tutor would now do differently."""
