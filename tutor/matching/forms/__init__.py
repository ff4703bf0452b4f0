"""What is computed and not learned: whether numbers, formulas, names and lists are the ones wanted."""

from tutor.matching.forms.sentences import conflict, in_reference_terms
from tutor.matching.forms.sentences.notation import as_typed
from tutor.matching.forms.settling import settle

__all__ = ["as_typed", "conflict", "in_reference_terms", "settle"]
