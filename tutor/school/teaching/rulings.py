"""Teachers' rulings on answers. A ruling changes the mark of everyone in the class who gave that answer, and the judge
learns from it at once. Rulings are only ever added: the latest on an answer and a claim holds."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace

from sqlalchemy import ColumnElement, Connection, select

from tutor.curriculum.schema import MAX_PER_QUESTION, MAX_TEXT, Curriculum, Example, Misconception, Question
from tutor.errors import TutorError
from tutor.matching.verdict import Label
from tutor.school.people import students
from tutor.school.record import attempts, marks
from tutor.school.record.answers import answer_key, stands_alone
from tutor.school.record.flags import Kind
from tutor.school.record.standing import Snapshot
from tutor.school.storage import tables
from tutor.school.storage.tables import class_teachers, entries, flags, rulings
from tutor.school.transcript import now
from tutor.text import encodable, one_line

_ADDED = "ruled-"  # begins the id of a misconception that a ruling adds to a lesson


@dataclass(frozen=True)
class Ruling:
    lesson: int
    question: str  # its id
    misconception: bool  # otherwise the claim is an expectation
    claim: str  # its id
    wording: str  # the claim's; the ruling lapses if this changes
    answer: str
    label: Label | None  # CORRECT if the answer states the claim. None withdraws the earlier rulings.
    class_id: int | None = None  # None for every class
    teacher: int | None = None
    answer_key: str = ""  # made from the answer if empty
    teaches: bool = True  # the answer makes sense alone, so the judge learns from it
    correction: str = ""  # for a misconception that the lesson lacks


def rule(connection: Connection, ruling: Ruling) -> None:
    """Add a ruling, derive the marks that it touches, and mark the disputes that it settles as handled."""
    key = ruling.answer_key or answer_key(ruling.question, ruling.answer)
    connection.execute(rulings.insert(), asdict(ruling) | {"answer_key": key, "at": now()})
    query = (
        select(tables.attempts.c.student, entries.c.attempt, entries.c.number)
        .select_from(entries.join(tables.attempts).join(tables.students))
        .where(entries.c.answer_key == key, tables.attempts.c.lesson == ruling.lesson)
    )
    in_class = [tables.students.c.class_id == ruling.class_id] if ruling.class_id else []
    turns = connection.execute(query.where(*in_class)).all()
    for student in sorted({turn.student for turn in turns}):
        marks.refresh(connection, student, ruling.lesson, [ruling.question])
    handled = {"handled": now() if ruling.label else None, "handled_by": ruling.teacher if ruling.label else None}
    for _, attempt, number in turns:
        disputes = flags.update().filter_by(attempt=attempt, number=number, kind=Kind.DISPUTE, claim=ruling.wording)
        connection.execute(disputes.values(handled))


def rule_on_turn(
    connection: Connection,
    attempt_id: str,
    number: int,
    claim: str,
    label: Label | None,
    teacher: int | None = None,
    misconception: bool = False,
) -> Ruling:
    """Say whether one turn stated the expectation or misconception whose id is `claim`, for the student's class."""
    attempt, entry = attempts.get(connection, attempt_id), attempts.entry(connection, attempt_id, number)
    row = connection.execute(select(entries).filter_by(attempt=attempt_id, number=number)).first()
    student = attempt and students.get(connection, attempt.student)
    if not (attempt and student and entry and row and row.answer_key and row.snapshot):
        raise TutorError(f"Turn {number} of that conversation holds no answer. Choose a turn that the tutor judged.")
    turn = entry.turn
    wordings = {} if misconception else Snapshot.from_json(row.snapshot).ideas
    wordings |= {one.target: one.text for one in turn.trace.findings if one.misconception == misconception}
    if claim not in wordings:
        raise TutorError(f"That turn was not judged against {claim!r}. Choose from: {', '.join(wordings)}.")
    about = attempt.lesson, row.question, misconception, claim, wordings[claim], turn.trace.answer
    ruling = Ruling(*about, label, student.class_id, teacher, row.answer_key, stands_alone(turn))
    rule(connection, ruling)
    return ruling


def add_misconception(
    connection: Connection,
    lesson: int,
    question: str,
    answers: Sequence[str],
    correction: str = "",
    class_id: int | None = None,
    teacher: int | None = None,
) -> list[Ruling]:
    """Make a misconception of students' answers, without editing the lesson. The first answer is its wording."""
    made = [
        replace(one, correction=one_line(correction)[:MAX_TEXT], class_id=class_id, teacher=teacher)
        for one in new_misconception(lesson, question, answers)
    ]
    for ruling in made:
        rule(connection, ruling)
    return made


def new_misconception(lesson: int, question: str, answers: Sequence[str]) -> list[Ruling]:
    wording = one_line(encodable(answers[0]))[:MAX_TEXT]
    id = f"{_ADDED}{answer_key(question, wording)[:8]}"
    return [Ruling(lesson, question, True, id, wording, answer, Label.CORRECT) for answer in answers]


def lessons_with_answer(connection: Connection, key: str) -> list[int]:
    query = select(tables.attempts.c.lesson).join(entries).where(entries.c.answer_key == key)
    return list(connection.scalars(query.distinct()))


def heeded_in(class_id: int | ColumnElement[int] | None) -> ColumnElement[bool]:
    """The rulings from which the judge learns in a class: those for it or for all, and any by its teachers."""
    its_teachers = select(class_teachers.c.teacher).where(class_teachers.c.class_id == class_id)
    return rulings.c.class_id.is_(None) | (rulings.c.class_id == class_id) | rulings.c.teacher.in_(its_teachers)


def standing(connection: Connection, *conditions: ColumnElement[bool]) -> list[Ruling]:
    """The rulings that hold, the oldest first."""
    query = select(*(rulings.c[field.name] for field in fields(Ruling))).where(*conditions).order_by(rulings.c.id)
    latest: dict[tuple[object, ...], Ruling] = {}
    for one in (Ruling(*row) for row in connection.execute(query)):
        key = one.lesson, one.class_id, one.answer_key, one.misconception, one.claim, one.wording
        latest.pop(key, None)
        latest[key] = one
    return [replace(one, label=Label(one.label)) for one in latest.values() if one.label]


def taught(curriculum: Curriculum, held: Sequence[Ruling]) -> Curriculum:
    """The curriculum with the rulings as graded examples."""
    lessons = [one for one in held if one.teaches]
    questions = tuple(_taught(one, [it for it in lessons if it.question == one.id]) for one in curriculum.questions)
    return curriculum.model_copy(update={"questions": questions}) if lessons else curriculum


def _taught(question: Question, held: Sequence[Ruling]) -> Question:
    if not held:
        return question
    added = {
        one.claim: Misconception(id=one.claim, text=one.wording, correction=one.correction)
        for one in held
        if one.misconception and one.claim.startswith(_ADDED) and one.label is Label.CORRECT
    }
    misconceptions = list(({**added, **{one.id: one for one in question.misconceptions}}).values())
    changes = {}
    for name, claims in (("expectations", question.expectations), ("misconceptions", misconceptions)):
        revised = []
        for claim in claims[-MAX_PER_QUESTION:]:
            about = name == "misconceptions", claim.id, claim.text
            examples = (
                Example(text=one.answer[:MAX_TEXT], label=one.label)
                for one in held
                if one.label and (one.misconception, one.claim, one.wording) == about
            )
            revised.append(claim.model_copy(update={"examples": (*claim.examples, *examples)}))
        changes[name] = tuple(revised)
    return question.model_copy(update=changes)
