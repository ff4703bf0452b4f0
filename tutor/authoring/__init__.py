"""Whatever a teacher has, made into a curriculum and checked."""
