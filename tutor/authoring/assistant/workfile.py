"""A commission's work, kept beside the teacher's file from one command to the next."""

from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tutor.authoring.assistant.commission import Commission, Work
from tutor.authoring.draft import files_written
from tutor.errors import TutorError
from tutor.files import read_bytes, write_text

MAX_MB = 20


class _Content(BaseModel):
    work: Work = Work()
    saved: str = ""  # a fingerprint of the lesson's files as they were last written


class WorkFile:
    def __init__(self, source: Path) -> None:
        self.path = source.with_name(f"{source.name}.assistant.json")
        try:
            self._content = _Content.model_validate_json(read_bytes(self.path, MAX_MB) if self.path.exists() else "{}")
        except ValidationError as error:
            raise TutorError(f"{self.path} is damaged, or from a later release. Delete it to start again.") from error

    @property
    def work(self) -> Work:
        return self._content.work

    def wrote(self, commission: Commission, output: Path) -> bool:
        """Whether the lesson's files are as they were last written from here, so that replacing them loses no edit."""
        return _fingerprint(commission, output) == self._content.saved

    def save(self, commission: Commission, output: Path | None = None) -> None:
        """Keep the work, and write the lesson to `output` if any of it has passed."""
        self._content.work = commission.work
        try:
            if output and commission.accepted:
                commission.draft().save(output)
                self._content.saved = _fingerprint(commission, output)
        finally:
            write_text(self.path, self._content.model_dump_json(exclude_none=True))


def _fingerprint(commission: Commission, output: Path) -> str:
    paths = filter(Path.is_file, files_written(commission.material, output))
    return sha256(b"".join(read_bytes(path, MAX_MB) for path in paths)).hexdigest()
