import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import Tutor, TutorError
from tutor.school.transcript import Entry, Header, append, read_transcripts

SAID = "Blood delivers oxygen to the cells.\u2028😀"


@pytest.fixture(scope="module")
def records():
    tutor = Tutor.load("heart", "whole-sentence")
    opening = tutor.start(7, ["why-circulate"])
    reply = Entry(SAID, tutor.respond(opening.state, SAID), extra={"rating": 5})
    return Header.of(tutor, opening, "Zoë"), Entry(None, opening), reply


@pytest.fixture
def path(tmp_path, records):
    append(tmp_path / "t.jsonl", *records)
    return tmp_path / "t.jsonl"


def test_a_conversation_comes_back_whole(path, records):
    header, opening, reply = records
    (transcript,) = read_transcripts(path)
    assert (header.curriculum, header.seed, header.questions) == ("heart", 7, ("why-circulate",))
    assert (transcript.header, transcript.entries) == (header, [opening, reply])
    assert path.stat().st_mode & 0o077 == 0


def test_a_torn_last_line_loses_only_itself_and_the_file_can_be_added_to(path, records):
    path.write_bytes(path.read_bytes()[:-40])
    assert read_transcripts(path)[0].entries == [records[1]]
    append(path, *records[1:])
    append(path, *records)
    assert [len(one.entries) for one in read_transcripts(path)] == [3, 2]


def test_a_damaged_line_between_turns_is_an_error(path, records):
    path.write_bytes(path.read_bytes()[:-40])
    append(path, records[2])
    with pytest.raises(TutorError, match=r"t\.jsonl:3: this line is damaged"):
        read_transcripts(path)


def test_a_slip_in_a_rating_on_the_last_line_is_not_taken_for_a_crash(path):
    path.write_text(path.read_text().replace('"rating": 5', "rating: 5"))
    with pytest.raises(TutorError, match=r"t\.jsonl:3: this line is damaged"):
        read_transcripts(path)


def test_a_lost_header_is_named(path, run):
    path.write_text(path.read_text().partition("\n")[2])
    assert "has no header line" in run("replay", path).stderr


def test_a_later_format_is_refused(path, records):
    path.write_text(json.dumps(records[0].to_dict() | {"version": 3}))
    with pytest.raises(TutorError, match="format 3"):
        read_transcripts(path)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_a_message(records):
    with pytest.raises(TutorError, match="No space left"):
        append(Path("/dev/full"), *records)


@given(st.integers(0, 4000), st.integers(0, 30), st.binary(max_size=8))
def test_any_damage_is_survived_or_named(tmp_path_factory, records, at, length, noise):
    path = tmp_path_factory.getbasetemp() / "fuzz.jsonl"
    whole = "".join(json.dumps(record.to_dict()) + "\n" for record in records).encode()
    path.write_bytes(whole[:at] + noise + whole[at + length :])
    try:
        assert len(read_transcripts(path)[0].entries) <= 2
    except TutorError as error:
        assert str(path) in str(error)
