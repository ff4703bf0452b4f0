"""An ideal answer cut into claims."""
