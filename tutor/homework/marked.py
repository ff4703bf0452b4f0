"""What an answer has earned."""

from dataclasses import dataclass

from tutor.matching.verdict import Verdict


@dataclass(frozen=True)
class Marked:
    verdict: Verdict  # on the answer as a whole
    marks: float
    out_of: float
    met: tuple[str, ...] = ()  # the key's points, in words
    missed: tuple[str, ...] = ()
    misconceptions: tuple[str, ...] = ()
    review: str = ""  # why the teacher should read it

    @property
    def doubtful(self) -> bool:
        return bool(self.review)
