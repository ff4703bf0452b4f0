"""Judging a student's text against an expected one."""
