"""Which columns of a table say who a student is."""

import re

from tutor.tables.row import heading_key

_WHO = "(student|pupil|learner|candidate)s?"
_LEAD = "(what_is_|whats_|what_s_|please_)?(enter_|type_|write_)?(your_)?"
_END = r"_?\d*"  # Microsoft Forms calls a second column of names "Name2"
_NAME = re.compile(rf"{_LEAD}({_WHO}|({_WHO}_(s_)?)?((full|first|last|given|family|sur|fore|and)_?)*names?){_END}")
_CLASS = re.compile(rf"{_LEAD}(class|group|form|set|section|period|year|year_group|tutor_group){_END}")
_UNIQUE = re.compile(
    rf"{_LEAD}(({_WHO}_|school_)?e_?mail(_address)?|user_?name|id_?number|upn"
    rf"|({_WHO}|user|roll|admission|sis)_?(id|id_number|number|no|code)){_END}"
)

# Enough to find the row of headings in a table that has few others that we know.
USUAL_HEADINGS = (
    *("name", "full name", "first name", "last name", "surname", "student", "student name", "pupil", "class"),
    *("email", "email address", "username", "student id", "id number"),
)


def is_unique_id(heading: str) -> bool:
    """Whether two students never share a value in this column, as they may share a name."""
    return bool(_UNIQUE.fullmatch(heading_key(heading)))


def names_student(heading: str) -> bool:
    return is_unique_id(heading) or bool(_NAME.fullmatch(heading_key(heading)))


def identifies(heading: str) -> bool:
    return names_student(heading) or bool(_CLASS.fullmatch(heading_key(heading)))
