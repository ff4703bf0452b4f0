"""The name under which `tutor.evaluation.doubts` knows `as_typed`."""

from tutor.matching.forms import as_typed

__all__ = ["as_typed"]
