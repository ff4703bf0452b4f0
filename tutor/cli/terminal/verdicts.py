"""Where the verdicts of `tutor review` go: into the record as rulings, and into the teacher's own curriculum file."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from filelock import FileLock

from tutor.curriculum.editor import Editor, find_yaml
from tutor.curriculum.load import bundled_names, read_curriculum
from tutor.curriculum.schema import Claim, Curriculum, Misconception, Question
from tutor.matching.verdict import Label
from tutor.school.record.answers import answer_key
from tutor.school.storage import tables
from tutor.school.storage.database import Database
from tutor.school.teaching import lessons, rulings
from tutor.school.teaching.rulings import Ruling


class Verdicts:
    """A bundled curriculum is never edited, since an upgrade would lose the change. Its rulings teach the judge."""

    def __init__(self, name: str) -> None:
        self._curriculum = read_curriculum(find_yaml(name))
        self.editor = None if self._curriculum.source in bundled_names() else Editor(name)
        self.history: list[list[Ruling]] = []
        self._lessons: dict[Database, int] = {}

    def keep_in(self, databases: Sequence[Database]) -> Curriculum:
        """Choose the databases that store the rulings. Returns the curriculum with their earlier rulings applied."""
        held: list[Ruling] = []
        for db in databases:
            with db.writing() as connection:
                one = self._curriculum  # a server may be teaching an earlier version, which must stay current
                lesson = lessons.find(connection, one.name, one.source, one.digest) or lessons.register(connection, one)
                self._lessons[db] = lesson.id
                held += rulings.standing(connection, tables.rulings.c.lesson == lesson.id)
        return rulings.taught(self._curriculum, held)

    def add_example(self, question: Question, claim: Claim, answer: str, label: Label) -> None:
        is_misconception = isinstance(claim, Misconception)
        ruling = Ruling(0, question.id, is_misconception, claim.id, claim.text, answer, label)
        self._add([ruling], lambda editor: editor.add_example(question, claim, answer, label))

    def add_misconception(self, question: Question, answers: Sequence[str]) -> None:
        made = rulings.new_misconception(0, question.id, answers)
        self._add(made, lambda editor: editor.add_misconception(question, answers))

    def undo(self) -> None:
        with self._turn_at_the_file():
            if self.editor:
                self.editor.undo()
        self._rule([replace(one, label=None) for one in self.history.pop()])

    def _add(self, made: list[Ruling], edit: Callable[[Editor], None]) -> None:
        with self._turn_at_the_file():
            if self.editor:
                edit(self.editor)
        self.history.append(made)
        self._rule(made)

    def _turn_at_the_file(self) -> AbstractContextManager[object]:
        """A lock on the file, without which two reviews at once would overwrite each other's verdicts."""
        path = self._curriculum.path
        return FileLock(path.with_name(f".{path.name}.lock")) if self.editor else nullcontext()

    def _rule(self, made: Sequence[Ruling]) -> None:
        """Store the rulings for this lesson and any other in which the answer was given, since this may be its copy."""
        for db, own in self._lessons.items():
            with db.writing() as connection:
                for one in made:
                    for id in {own, *rulings.lessons_with_answer(connection, answer_key(one.question, one.answer))}:
                        rulings.rule(connection, replace(one, lesson=id, teaches=not self.editor))
