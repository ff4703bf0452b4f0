import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.errors import TutorError
from tutor.language.words.tokens import content_words, tokenize
from tutor.lsa.corpus import PASSAGE_KINDS, read_passages, split_passages, strip_markdown

TEXT = 'Dr. Ode saw 2.5 litres, e.g. of blood. "It flows!" it\r\nseems so\r\n \r\n\r\nValves shut? Yes.\r\n'
MARKDOWN = """---
title: Notes
---
# The heart

It **pumps** [blood](https://example.org/link)
through `vessels`. ![picture](heart.png)

- left
- right

```
code
```

| Part | Job |
|---|---|
| valve | shuts |
"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The CPU’s cache isn’t x-ray", ["the", "cpu", "cache", "isn't", "x", "ray"]),
        ("2.5 25 −5 5 3-4 1.5V.", ["2.5", "25", "-5", "5", "3", "4", "1.5", "v"]),
        ("CO₂, naïve ﬁbre", ["co2", "naïve", "fibre"]),
    ],
)
def test_words(text, words):
    assert tokenize(text) == words


def test_words_of_direction_are_not_stop_words():
    assert content_words("it goes up and then down") == ["goes", "up", "down"]


@pytest.mark.parametrize(
    ("kind", "passages"),
    [
        ("paragraph", ['Dr. Ode saw 2.5 litres, e.g. of blood. "It flows!" it seems so', "Valves shut? Yes."]),
        ("line", ['Dr. Ode saw 2.5 litres, e.g. of blood. "It flows!" it', "seems so", "Valves shut? Yes."]),
        ("sentence", ["Dr. Ode saw 2.5 litres, e.g. of blood.", '"It flows!"', "it seems so", "Valves shut?", "Yes."]),
    ],
)
def test_passages(kind, passages):
    assert split_passages(TEXT, kind) == passages


@pytest.mark.parametrize(
    "marked",
    [
        "The U.S. joined the U.S. Army.",
        "John F. Kennedy had E. coli.",
        "It lights bulb A.|Bulb B.|It is off.",
        "J. J. Thomson.",
    ],
)
def test_an_initial_does_not_end_a_sentence_but_a_label_does(marked):
    assert split_passages(marked.replace("|", " "), "sentence") == marked.split("|")


def test_markdown_leaves_only_its_prose():
    passages = split_passages(strip_markdown(MARKDOWN))
    assert passages == ["It pumps blood through vessels.", "left", "right", "Part Job", "valve shuts"]


def test_a_folder_is_read_in_order_and_each_file_once(tmp_path):
    files = {"b.TXT": "*b*", "a/deep.md": "*a*", ".git/x.txt": "hidden", "c.png": "picture"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert read_passages([tmp_path, tmp_path / "b.TXT"]) == ["a", "*b*"]


def test_faults_are_named(tmp_path):
    with pytest.raises(TutorError, match="holds no text"):
        read_passages([tmp_path])
    with pytest.raises(TutorError, match="Did you mean 'sentence'"):
        split_passages("text", "sentences")


@given(st.text() | st.text('aA. \n\r#*`|[]"'), st.sampled_from(PASSAGE_KINDS))
def test_no_word_is_lost_and_no_passage_is_empty(text, kind):
    assert " ".join(split_passages(text, kind)).split() == text.split()
    assert all(split_passages(strip_markdown(text), kind))


def test_paragraphs_as_a_word_processor_saves_them():
    assert split_passages("Blood\r\nIt flows. It clots.\r\nValves shut.\r\n") == [
        "Blood",
        "It flows. It clots.",
        "Valves shut.",
    ]
    assert split_passages("A wrapped\nparagraph. It goes\non.") == ["A wrapped paragraph. It goes on."]
