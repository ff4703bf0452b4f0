"""The one mark, on a matcher that accepts only a claim's own words."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Curriculum, Label, Tutor, TutorError, Verdict
from tutor.chat import chat_window
from tutor.dialogue.credit.mark import Mark
from tutor.school import sitting
from tutor.school.people import classes, students
from tutor.school.record import attempts, flags, marks, places
from tutor.school.storage.database import Database
from tutor.school.teaching import assignments, lessons, rulings
from tutor.school.teaching.tutors import Tutors
from tutor.school.transcript import Entry, Header, now

LUNGS, BEAT, VALVES = "Blood goes to the lungs.", "Muscle squeezes each chamber.", "Valves stop backflow."
OWN_WORDS = "it gets sent off for fresh air"


def curriculum(first=LUNGS):
    def idea(id, text):
        prompts = [{"ask": f"Which word names {id}?", "answer": "zzz"}]
        return {"id": id, "text": text, "hints": [f"What about {id}?"], "prompts": prompts}

    questions = [
        {"id": "q1", "ask": "Where does the right side pump?", "expectations": [idea("a", first)]},
        {"id": "q2", "ask": "How does the heart pump?", "expectations": [idea("b", BEAT), idea("c", VALVES)]},
    ]
    return Curriculum.model_validate({"questions": questions})


class Literal:
    name = "literal"

    def judge(self, question, answer, targets, said=()):
        stated = (any(text.lower().strip(".") in answer.lower() for text in one.wordings) for one in targets)
        return [Verdict(Label.CORRECT if is_it else Label.IRRELEVANT, float(is_it), 0.99) for is_it in stated]


TUTORS = {}


def make_tutor(one):
    return TUTORS.setdefault(one.digest, Tutor(one, Literal()))


class Room:
    def __init__(self, connection):
        self.connection, self.tutors, self.day = connection, Tutors(make_tutor), 0
        self.lesson = lessons.register(connection, curriculum())
        self.ada = students.enrol(connection, "Ada")

    def sit(self, *texts, questions=None, student=None):
        """Begin a conversation and say these things. Gives the tutor's last words."""
        student = student or self.ada
        tutor = self.tutors.of(self.connection, self.lesson, student.class_id)
        opening = tutor.start(0, questions)
        attempt = attempts.begin(self.connection, student.id, self.lesson, Header.of(tutor, opening, "", self.at))
        attempts.append(self.connection, attempt, Entry(None, opening, self.at), tutor.curriculum)
        self.id = attempt.id
        return self.say(*texts) if texts else opening.text

    def say(self, *texts):
        for text in texts:
            attempt = attempts.get(self.connection, self.id)
            last = attempts.entry(self.connection, self.id, attempt.length - 1)
            tutor, state = self.tutors.going_on(self.connection, attempt, last.turn.state)
            entry = Entry(text, chat_window.respond(tutor, state, text), self.at)
            shown = attempts.append(self.connection, attempt, entry, tutor.curriculum)
        return shown.turn.text

    @property
    def at(self):
        return now(timedelta(days=self.day))

    @property
    def mark(self):
        return marks.of(self.connection, self.ada.id, self.lesson.id)

    @property
    def to_revise(self):
        return places.place(self.connection, self.ada.id, self.lesson.id).to_revise(["q1", "q2"], self.at)


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    with Database(str(tmp_path_factory.mktemp("marks") / "class.db")) as db:
        yield db


@pytest.fixture
def room(db):
    with db.reading() as connection:  # never committed
        yield Room(connection)


def test_an_answer_that_was_shown_earns_nothing_until_a_later_day(room):
    told = room.sit("/skip", "/continue", LUNGS, questions=["q1"])
    assert "Your mark is 0%" in told and "practice" in told and room.mark == Mark(0, 1, 1)
    room.day = 1
    room.sit(LUNGS, questions=["q1"])
    assert room.mark == Mark(0.3, 1, 1)


def test_a_chat_with_no_record_also_counts_the_first_round():
    tutor = make_tutor(curriculum())
    turn = tutor.start(0, ["q1"])
    for text in ("/skip", "/continue", LUNGS):
        turn = chat_window.respond(tutor, turn.state, text)
    assert "Your mark is 0%" in turn.text


def test_a_second_try_never_lowers_the_mark(room):
    assert "Your mark is 100%" in room.sit(LUNGS, BEAT, VALVES, "/continue", "/skip", BEAT, "/skip")
    assert room.mark == Mark(1, 2, 2)


def test_help_in_one_conversation_counts_in_another(room):
    room.sit("/hint")
    room.sit(LUNGS)
    assert room.mark == Mark(0.35, 1, 2)


@pytest.mark.parametrize(("texts", "percent"), [(["/hint"] * 3, 50), (["cats", "dogs"], 50), ([BEAT], 75)])
def test_the_student_is_told_the_stored_mark_over_all_that_was_set(room, texts, percent):
    assert f"Your mark so far is {percent}%, with 1 of 2 questions done." in room.sit(LUNGS, *texts, "/quit")
    assert (room.mark.percent, room.mark.done) == (percent, 1)


def test_a_ruling_changes_marks_settles_the_dispute_and_teaches_at_once(room):
    ben, outsider = students.enrol(room.connection, "Ben"), classes.create(room.connection, "9C")
    room.sit(student=ben)
    bens = room.id
    room.sit(OWN_WORDS, "/hint", "I already said that", questions=["q1"])
    [flag] = flags.waiting(room.connection)
    assert (flag.claim, flag.words, room.mark.credit < 1) == (LUNGS, OWN_WORDS, True)
    ruling = rulings.rule_on_turn(room.connection, flag.attempt, flag.number, "a", Label.CORRECT)
    assert room.mark.credit == 1 and flags.waiting(room.connection) == []
    taught = (room.tutors.of(room.connection, room.lesson, id).curriculum for id in (ben.class_id, outsider.id))
    assert [len(one.questions[0].expectations[0].examples) for one in taught] == [1, 0]
    room.id = bens
    assert "How does the heart pump?" in room.say(OWN_WORDS)
    rulings.rule(room.connection, replace(ruling, label=None))
    assert room.mark.credit < 1 and flags.waiting(room.connection) == [flag]


def test_a_ruling_can_take_credit_away(room):
    room.sit(f"maybe {LUNGS}")
    rulings.rule_on_turn(room.connection, room.id, 1, "a", Label.CONTRADICTORY)
    assert room.mark == Mark(0, 1, 2)


def test_rewording_leaves_earlier_work_with_the_wording_that_was_asked(room):
    room.sit(LUNGS)
    room.lesson = lessons.register(room.connection, curriculum("Blood goes to the body."))
    room.sit("/skip")
    ideas = room.connection.exec_driver_sql("SELECT wording, outcome FROM tutor_ideas").all()
    assert ideas == [(LUNGS, "unaided")]


def test_merging_namesakes_joins_their_work(room):
    other = students.enrol(room.connection, "Ada")
    room.sit(LUNGS, questions=["q1"])
    room.sit(BEAT, VALVES, questions=["q2"], student=other)
    assert room.mark == Mark(1, 1, 1)
    students.merge(room.connection, room.ada.id, other.id)
    assert room.mark == Mark(1, 2, 2) and students.by_code(room.connection, other.code) is None


def test_an_assignment_has_a_mark_over_its_own_questions(room):
    room.sit(LUNGS)
    id = assignments.create(room.connection, room.ada.class_id, room.lesson, ["q1"]).id
    assert (marks.of(room.connection, room.ada.id, room.lesson.id, id), room.mark) == (Mark(1, 1, 1), Mark(0.5, 1, 2))


def test_what_needed_help_comes_back_at_growing_intervals(room):
    room.sit("/hint", LUNGS, BEAT, VALVES)
    days = []
    for room.day in range(40):
        if due := room.to_revise:
            assert due == ["q1"]
            days.append(room.day)
            room.sit(LUNGS, questions=due)
    assert days[0] == 1 and 1 < days[1] - days[0] < days[2] - days[1] and room.mark.percent == 85


def test_no_turn_lowers_a_mark(db):
    turns = st.sampled_from([LUNGS, BEAT, VALVES, "/hint", "/skip", "/quit", "/continue", "cats", None])

    @given(st.lists(turns, max_size=8))
    def check(texts):
        with db.reading() as connection:
            room = Room(connection)
            room.sit()
            for text in texts:
                before = room.mark
                room.say(text) if text else room.sit()
                assert before.credit <= room.mark.credit <= 1 and before.done <= room.mark.done

    check()


def test_a_sitting_has_some_revision_and_then_new_questions():
    lesson = list("abcdefghij")
    place = sitting.Place(lesson, list("abcde"), {"a": "3", "b": "1", "c": "2", "d": "9"})
    assert sitting.plan(place, lesson, None, "5") == sitting.Plan(list("bcfgh"), lesson, 2, False)
    assert sitting.plan(sitting.Place(["a"], ["a"]), lesson, None, "5") == sitting.Plan(list("bcdef"), ["a"], 0, False)


@given(st.text("0123456789,-– to٣", max_size=8))
def test_a_list_of_questions_is_read_or_explained(text):
    try:
        assert set(sitting.numbered(text, "abc")) <= set("abc")
    except TutorError as error:
        assert "Write" in str(error) or "Choose" in str(error)


def test_a_first_try_that_a_teacher_marks_down_is_not_called_practice(room):
    room.sit(LUNGS)
    rulings.rule_on_turn(room.connection, room.id, 1, "a", Label.IRRELEVANT)
    told = room.say(BEAT, VALVES)
    assert "Your mark is 50%" in told and "teacher's corrections" in told and "practice" not in told
