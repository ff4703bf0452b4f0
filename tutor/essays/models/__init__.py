"""Estimating grades: the default model, the paper's measures and tables, and the teacher's scale."""
