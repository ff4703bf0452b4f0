"""LTI 1.3, by which a course site such as Moodle launches the tutor. Importing this needs no extra."""

from importlib.util import find_spec

from tutor.errors import TutorError

# Where a course site finds the tutor, below the tutor's own address.
LOGIN, LAUNCH, KEYS, REGISTER = "/lti/login", "/lti/launch", "/lti/keys", "/lti/register"
LESSON = "/lti-lesson"  # the student's page, at an address that any site may frame
NOT_INSTALLED = "Course sites need the `lti` extra. In the checkout: pip install '.[lti]'"


def installed() -> bool:
    return find_spec("pylti1p3") is not None


def require() -> None:
    if not installed():
        raise TutorError(NOT_INSTALLED)


def addresses(tutor_url: str) -> dict[str, str]:
    """What a site's administrator is asked for, by the names that sites use."""
    paths = {"Tool, redirect and deep linking URL": LAUNCH, "Login URL": LOGIN, "Public keyset URL": KEYS}
    return {name: tutor_url + path for name, path in paths.items()}
