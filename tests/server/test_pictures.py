"""Pictures, formulas and code, wherever a lesson is shown."""

import pytest

from tutor import Tutor, TutorError
from tutor.chat.messages import Chat

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><script>document.title = "ran"</script></svg>'
LESSON = r"""
questions:
  - ask: |
      Is 2*3*4 more than $\frac{x}{2}$, for $5 or $6?
      ```python
      if x < 2:
          print("<b>")
      ```
    picture: {file: secret-answer.svg, description: A cube in a glass.}
    expectations:
      - text: Ice is less dense than the liquid.
        hints: [{ask: What floats?, picture: {file: secret-answer.svg, description: A pond.}}]
"""


@pytest.fixture
def water(tmp_path):
    (folder := tmp_path / "lesson").mkdir()
    (folder / "secret-answer.svg").write_text(SVG)
    (folder / "water.yaml").write_text(LESSON)
    return folder / "water.yaml"


def test_plain_text_and_the_terminal_give_the_description(water, run):
    expected = 'than x/2, for $5 or $6?\nif x < 2:\n    print("<b>")\n(Picture: A cube in a glass.)'
    tutor = Tutor.load(water, "whole-sentence")
    assert tutor.start().text.endswith(expected) and tutor.resume(tutor.start().state).text.endswith(expected)
    assert expected in run("chat", water, "--matcher", "whole-sentence").stdout


def test_a_question_and_a_hint_carry_pictures_that_are_served_inert(serve, session):
    client = serve()
    student = session(client)
    question, hint = student.started["turns"][0]["moves"][-1], student.say("/hint")["moves"][-1]
    assert [node["tag"] for node in question["nodes"] if isinstance(node, dict)] == ["math", "pre"]
    assert hint["picture"]["description"] == "A pond." and "secret" not in str((question, hint))
    response = client.get(f"/api/pictures/{question['picture']['key']}")
    assert (response.text, response.headers["content-type"]) == (SVG, "image/svg+xml")
    assert "sandbox" in response.headers["content-security-policy"]
    assert client.get("/api/pictures/water.yaml").status_code == 404


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../other.svg", "outside the lesson's folder"),
        ("link.svg", "outside the lesson's folder"),
        ("https://example.org/a.svg", "outside the lesson's folder"),
        ("none.png", "there is no picture"),
        ("water.yaml", "is not a PNG"),
    ],
)
def test_a_picture_is_a_picture_in_the_lessons_own_folder(water, name, message):
    (outside := water.parent.parent / "other.svg").write_text(SVG)
    water.with_name("link.svg").symlink_to(outside)
    water.write_text(LESSON.replace("secret-answer.svg", f'"{name}"'))
    with pytest.raises(TutorError, match=rf"water.yaml:9: .*{message}"):
        Tutor.load(water)


def test_a_file_that_becomes_a_link_to_elsewhere_is_no_longer_served(serve, session, water):
    client = serve()
    key = session(client).started["turns"][0]["moves"][-1]["picture"]["key"]
    picture = water.with_name("secret-answer.svg")
    picture.symlink_to(picture.rename(water.parent.parent / "other.svg"))
    assert client.get(f"/api/pictures/{key}").status_code == 404


def test_a_chat_gets_markdown_and_keeps_its_place(serve, window, water, answers, monkeypatch):
    monkeypatch.setenv("TUTOR_PUBLIC_URL", "https://tutor.example.org/")
    student = window(serve())
    assert r"Is 2\*3\*4 more than $\frac{x}{2}$, for \$5 or \$6?" + "\n\n```python\nif x < 2:\n    " in student.opening
    assert "```\n\n![Picture](https://tutor.example.org/api/pictures/" in student.opening
    assert student.opening.endswith("\n\n(Picture: A cube in a glass.)")
    assert "\n- 100%: Is 2\\*3" in student.say(answers[0])

    chat = Chat(Tutor.load(water, "whole-sentence"))
    messages = [{"role": "assistant", "content": chat.reply([]).text}, {"role": "user", "content": answers[0]}]
    assert Chat(chat.tutor).reply(messages).done
