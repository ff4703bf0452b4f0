"""The pages that a course site opens, usually in a frame. None uses a cookie, so any site may frame them."""

from collections.abc import Callable, Coroutine
from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute

from tutor.errors import TutorError
from tutor.pages import render
from tutor.school.people import classes, students, teachers
from tutor.school.teaching import lessons
from tutor.server.lti import KEYS, LAUNCH, LESSON, LOGIN, REGISTER, courses, gradebook, sites, tickets
from tutor.server.lti.protocol import keys, registration
from tutor.server.lti.protocol.deep_link import signed_choice
from tutor.server.lti.protocol.launch import Launch, accept_launch, begin_login
from tutor.server.school import Address, School, TheSchool

_POLICY = "default-src 'self'; base-uri 'none'"
_CHOOSING_LASTS = timedelta(hours=2)

Text = Annotated[str, Form()]


def _page(name: str, status: int = 200, state: str = "", **values: object) -> HTMLResponse:
    """With a `state`, the page shows only in the browser that began that login."""
    html = render(f"server/lti/templates/{name}.html", state=state, **values)
    return HTMLResponse(html, status, {"Content-Security-Policy": _POLICY})


class _Explained(APIRoute):
    """A person reads these routes' errors, so they are pages."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_or_explain(request: Request) -> Response:
            try:
                return await handle(request)
            except TutorError as error:
                return _page("notice", 400, title="The tutor cannot open", text=str(error))
            except RequestValidationError:
                return _page("notice", 400, title="The tutor cannot open", text="Open it from your course.")
            except HTTPException as error:
                return _page("notice", error.status_code, title="The tutor cannot open", text=error.detail)

        return handle_or_explain


async def _count(school: TheSchool, address: Address) -> None:
    school.rate.count_address("course site", address)


async def _parameters(request: Request) -> dict[str, str]:
    """A site may send them either way."""
    form = await request.form()
    return {**request.query_params, **{name: value for name, value in form.items() if isinstance(value, str)}}


router = APIRouter(include_in_schema=False, route_class=_Explained, dependencies=[Depends(_count)])


@router.get(KEYS)
def public_keys(school: TheSchool) -> dict[str, Any]:
    return keys.public_key_set(school.db)


@router.get(REGISTER + "/{invitation}")
def register(
    invitation: str, school: TheSchool, openid_configuration: str = "", registration_token: str = ""
) -> Response:
    registration.register(school.db, invitation, openid_configuration, registration_token)
    return _page("registered")


@router.api_route(LOGIN, methods=["GET", "POST"])
def login(given: Annotated[dict[str, str], Depends(_parameters)], school: TheSchool) -> Response:
    if not (given.get("iss") and given.get("login_hint")):
        raise TutorError("This address is for a course site to open. Go to your course, and open the activity there.")
    hints: dict[str, str] = {name: given[name] for name in ("login_hint", "lti_message_hint") if name in given}
    state, url = begin_login(school.db, given["iss"], given.get("client_id", ""), hints)
    return _page("onward", url=url, login=state)


@router.api_route(LAUNCH, methods=["GET", "POST"])
def launch(school: TheSchool, state: Text, id_token: Text = "", error: Text = "") -> Response:
    if not id_token:
        raise TutorError(f"The course site did not sign you in ({error[:100] or 'no token'}). Sign in there again.")
    accepted = accept_launch(school.db, state, id_token)
    if accepted.claims.deep_linking:
        return _choose_for_site(school, accepted, state)
    return (_welcome_teacher if accepted.claims.teaches else _welcome_student)(school, accepted, state)


@router.post("/lti/choose")
def choose(school: TheSchool, ticket: Text, lesson: Text, question: Annotated[list[str], Form()] = []) -> Response:  # noqa: B006
    chosen = school.lesson(lesson)
    questions = [id for id in chosen.questions if id in question]
    with school.db.reading() as connection:
        asked = tickets.read(connection, "choosing", ticket)
        site = sites.get(connection, asked["site"]) if asked else None
    if not (asked and site):
        raise TutorError("This page has expired. Go back to your course, and open it again.")
    if not questions:
        return _chooser(school, ticket, asked["teacher"], fault="No question was ticked. Tick at least one.")
    if "return_url" in asked:
        token = signed_choice(school.db, site, asked, chosen.title, courses.parameters_for(chosen, questions))
        return _page("chosen", url=asked["return_url"], token=token)
    with school.db.writing() as connection:
        courses.assign(connection, asked["activity"], chosen, questions, asked["title"], {})
    return _page("notice", title=chosen.title, text="The lesson is set. Your students can now open this activity.")


def _welcome_student(school: School, launch: Launch, state: str) -> Response:
    served = school.served()
    with school.db.writing() as connection:
        group = courses.class_of(connection, launch)
        found = courses.activity_of(connection, launch, group, served)
        if found is None:
            raise TutorError("Your teacher has not yet chosen a lesson for this activity. Come back later.")
        activity, assignment = found
        key = students.sign_in(connection, courses.student_of(connection, launch, group).id)
        gradebook.expect(connection, launch, group.id, activity)
    return _page("onward", state=state, login="", url=f"{LESSON}?assignment={assignment.id}#key={key}")


def _welcome_teacher(school: School, launch: Launch, state: str) -> Response:
    served, place = school.served(), launch.claims.activity
    assert place
    with school.db.writing() as connection:
        group, teacher = courses.class_of(connection, launch), courses.teacher_of(connection, launch)
        classes.share(connection, group.id, teacher)
        console = f"/teacher/welcome/{teachers.link(connection, teacher)}?next=/teacher/classes/{group.id}"
        if found := courses.activity_of(connection, launch, group, served):
            assignment, lesson = found[1], lessons.get(connection, found[1].lesson)
            asks = [ask for id, ask in (lesson.questions if lesson else {}).items() if id in assignment.questions]
            fault = gradebook.backlog(connection, launch.site.id, group.id).fault
            return _page("teacher", state=state, title=assignment.title, asks=asks, console=console, fault=fault)
        activity = {"site": launch.site.id, "class_id": group.id, "resource": place.id}
        asked = {"site": launch.site.id, "teacher": teacher, "activity": activity, "title": place.title or ""}
        ticket = tickets.issue(connection, "choosing", asked, _CHOOSING_LASTS)
    return _chooser(school, ticket, teacher, state, console=console)


def _choose_for_site(school: School, launch: Launch, state: str) -> Response:
    claims = launch.claims
    assert claims.deep_linking
    if claims.learns:
        raise TutorError("Only a teacher of this course can choose a lesson. Ask yours.")
    asked: dict[str, Any] = {"site": launch.site.id, "deployment": claims.deployment, "data": claims.deep_linking.data}
    asked["return_url"] = claims.deep_linking.deep_link_return_url
    with school.db.writing() as connection:
        asked["teacher"] = courses.teacher_of(connection, launch) if claims.teaches else None
        ticket = tickets.issue(connection, "choosing", asked, _CHOOSING_LASTS)
    return _chooser(school, ticket, asked["teacher"], state)


def _chooser(
    school: School, ticket: str, teacher: int | None, state: str = "", fault: str = "", console: str = ""
) -> Response:
    offered = [lesson for lesson in school.served().values() if lesson.teacher in (None, teacher)]
    return _page("choose", state=state, ticket=ticket, lessons=offered, fault=fault, console=console)
