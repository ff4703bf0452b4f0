"""What teachers decide: lessons, assignments, and rulings on answers."""
