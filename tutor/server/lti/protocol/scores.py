"""Posting one score to a course site's gradebook."""

from datetime import UTC, datetime

import requests
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiException
from pylti1p3.grade import Grade
from pylti1p3.service_connector import ServiceConnector

from tutor.errors import TutorError
from tutor.school.storage.database import Database
from tutor.server.lti.protocol.keys import signer_for
from tutor.server.lti.protocol.launch import SCORE_SCOPE
from tutor.server.lti.protocol.web import SiteSession, reason
from tutor.server.lti.sites import Site

FULL_MARKS = 100


class ScorePoster(ServiceConnector):
    """For one batch of scores to one site. It asks for an access token once."""

    def __init__(self, database: Database, site: Site) -> None:
        super().__init__(signer_for(database, site), SiteSession())
        self._token: str | None = None

    def close(self) -> None:
        self._requests_session.close()

    def post(self, column: str, user: str, credit: float, finished: bool, comment: str) -> None:
        grade = Grade().set_user_id(user).set_comment(comment)
        grade.set_score_given(round(credit * FULL_MARKS, 2)).set_score_maximum(FULL_MARKS)
        grade.set_activity_progress("Completed" if finished else "InProgress")
        grade.set_grading_progress("FullyGraded")  # Moodle and Open edX show no score that is anything less
        grade.set_timestamp(datetime.now(UTC).isoformat(timespec="milliseconds"))
        try:
            AssignmentsGradesService(self, {"scope": [SCORE_SCOPE], "lineitem": column}).put_grade(grade)
        except (LtiException, requests.RequestException, KeyError, TypeError) as error:
            self._token = None
            raise TutorError(reason(error)) from error

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return self._token

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._token = access_token
