"""The wording of a lesson as a student saw it, which is stored with their work so that no later edit changes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.state import Kind
from tutor.school.transcript import Entry

UNKNOWN = "(an idea whose wording has since changed)"


@dataclass
class Wording:
    asks: dict[str, str] = field(default_factory=dict)
    claims: dict[tuple[str, bool, str], str] = field(default_factory=dict)  # by question, misconception or not, and id

    @staticmethod
    def of(curriculum: Curriculum) -> "Wording":
        wording = Wording()
        for question in curriculum.questions:
            wording.asks[question.id] = question.ask
            wording.claims |= {(question.id, False, one.id): one.text for one in question.expectations}
            wording.claims |= {(question.id, True, one.id): one.text for one in question.misconceptions}
        return wording

    def learn(self, entries: Iterable[Entry]) -> None:
        """Take the wording from turns, for when their version of the lesson is not at hand."""
        for turn in (entry.turn for entry in entries):
            self.asks |= {move.target: move.text for move in turn.moves if move.kind is Kind.QUESTION}
            for finding in turn.trace.findings:
                self.claims[turn.question or "", finding.misconception, finding.target] = finding.text

    def ask(self, question: str) -> str:
        return self.asks.get(question, question)

    def idea(self, question: str, id: str) -> str:
        return self.claims.get((question, False, id), UNKNOWN)

    def misconception(self, question: str, id: str) -> str:
        return self.claims.get((question, True, id), UNKNOWN)
