"""Requests from the tutor to a course site."""

from typing import Any

import requests

from tutor.errors import TutorError

WAIT_SECONDS = 10


class SiteSession(requests.Session):
    """Never waits for ever, and follows no redirect: only addresses that were checked are called."""

    def __init__(self) -> None:
        super().__init__()
        self.headers["User-Agent"] = "lsa-tutor"  # Canvas refuses a request that names no program
        self.max_redirects = 0

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        return super().send(request, **options | {"timeout": WAIT_SECONDS})


def fetch_json(url: str, what: str, body: Any = None, token: str = "") -> Any:
    """The answer to a GET, or to a POST if there is a `body`."""
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        with SiteSession() as session:
            response = session.request("GET" if body is None else "POST", url, json=body, headers=headers)
        response.raise_for_status()
        return response.json()
    except (requests.RequestException, ValueError) as error:
        remedy = "Check that the tutor's server can reach the course site, and try again."
        raise TutorError(f"Cannot get {what}: {reason(error)}. {remedy}") from error


def reason(error: Exception) -> str:
    """Why a request failed, without the address or the answer, which may hold secrets."""
    response = getattr(error, "response", None)
    if response is not None:
        return f"the course site answered with status {response.status_code}"
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return "the course site did not answer"
    return "the course site's answer could not be read"
