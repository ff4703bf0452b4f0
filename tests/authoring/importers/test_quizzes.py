import base64
import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import TutorError
from tutor.authoring.draft import read_keys
from tutor.authoring.importers.quizzes import package

GIF = b"GIF89a\x01\x00\x01\x00\x00\x00\x00;"
ASK, WHY = "What is the capital of France?", "Lyon is only the third city."

GIFT = f"""// a comment
$CATEGORY: $course$/Maps
::capital::[html]<p>{ASK}</p>{{
  =Paris#Well done!
  ~Lyon#No. {WHY}
  ~Nice
  ~None of the above
}}
"""
MOODLE = f"""<?xml version="1.0"?><quiz><question type="category"/><question type="multichoice">
<questiontext format="html"><text><![CDATA[<p>{ASK}</p>]]></text></questiontext>
<answer fraction="100"><text>Paris</text><feedback><text>Correct</text></feedback></answer>
<answer fraction="0"><text>Lyon</text><feedback><text>{WHY}</text></feedback></answer>
<answer fraction="-50"><text>Nice</text></answer></question></quiz>"""


def mattext(text):
    return f'<material><mattext texttype="text/html"><![CDATA[{text}]]></mattext></material>'


def qti1(presentation, rules, more=""):
    return f"""<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"><assessment title="Maps"><section>
    <item><presentation>{presentation}</presentation><resprocessing>{rules}</resprocessing>{more}</item>
    </section></assessment></questestinterop>"""


def condition(test, result="<setvar>100</setvar>"):
    return f"<respcondition><conditionvar>{test}</conditionvar>{result}</respcondition>"


def qti2(body, declaration="<responseDeclaration/>", more=""):
    namespace = "http://www.imsglobal.org/xsd/imsqti_v2p1"
    return f'<assessmentItem xmlns="{namespace}">{declaration}<itemBody>{body}</itemBody>{more}</assessmentItem>'


def declared(*values, attributes=""):
    correct = "".join(f"<value>{value}</value>" for value in values)
    return f"<responseDeclaration {attributes}><correctResponse>{correct}</correctResponse></responseDeclaration>"


def zipped(**files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


LABELS = "".join(
    f'<response_label ident="{city[0]}">{mattext(city)}</response_label>' for city in ("Paris", "Lyon", "Nice")
)
QTI1 = qti1(
    f"{mattext(ASK)}<response_lid><render_choice>{LABELS}</render_choice></response_lid>",
    condition("<varequal>L</varequal>", '<displayfeedback linkrefid="L_fb"/>')
    + condition("<varequal>P</varequal><not><varequal>N</varequal></not>"),
    f'<itemfeedback ident="L_fb"><flow_mat>{mattext(WHY)}</flow_mat></itemfeedback>',
)
CHOICES = f"""<choiceInteraction><prompt>{ASK}</prompt><simpleChoice identifier="P">Paris</simpleChoice>
<simpleChoice identifier="L">Lyon<feedbackInline identifier="L">{WHY}</feedbackInline></simpleChoice>
<simpleChoice identifier="N">Nice</simpleChoice></choiceInteraction>"""
QTI2 = qti2(f'<rubricBlock view="scorer">Paris</rubricBlock>{CHOICES}', declared("P"))
BY_RULE = """<responseProcessing><responseCondition><responseIf>
<match><variable identifier="R"/><baseValue>P</baseValue>
</match><setOutcomeValue identifier="SCORE"><baseValue>100</baseValue></setOutcomeValue></responseIf>
</responseCondition></responseProcessing>"""
SAMPLES = {
    "a.gift": GIFT,
    "gift.txt": GIFT.replace("\n", "\r\n").encode("utf-8-sig"),
    "moodle.XML": MOODLE,
    "qti1.xml": QTI1,
    "qti2.xml": QTI2,
    "by-rule.xml": qti2(CHOICES, more=BY_RULE),
    "by-text.xml": qti2(CHOICES, more=BY_RULE.replace(">P<", ">Paris<")),
    "qti1.zip": zipped(
        **{"imsmanifest.xml": "<manifest/>", "a/meta.xml": "<quiz/>", "a/a.xml": QTI1, "b/a.xml.qti": QTI1}
    ),
    "qti2.zip": zipped(**{"imsmanifest.xml": "<manifest/>", "../../item.xml": QTI2}),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_distractors_and_their_feedback_become_misconceptions(imported, name):
    material = imported(name, SAMPLES[name])
    assert [(one.ask, one.answer, one.misconceptions, one.fields) for one in material.items] == [
        (ASK, "Paris", [("Lyon", WHY), ("Nice", "")], {})
    ]
    assert not material.skipped


@pytest.mark.parametrize(
    ("gift", "ask", "answer"),
    [
        ("Ice is {~denser =less dense} than water.", "Ice is ____ than water.", "less dense"),
        ("The capital of France is {=Paris ~Lyon}", "The capital of France is ____.", "Paris"),
        ("Who wrote Emma?{=Austen =Jane Austen =%0%*#No}", "Who wrote Emma?", "Austen / Jane Austen"),
        ("Ice sinks.{F#It floats on water.}", "True or false? Ice sinks.", "False"),
        ("Name two gases.{~%50%argon ~%50%neon ~%-100%iron}", "Name two gases.", "- argon\n- neon"),
        (r"What is \{1\} \= ?{=a\~b}", "What is {1} = ?", "a~b"),
        ("Why is ice cold?{####It takes in heat.}", "Why is ice cold?", "It takes in heat."),
        (
            "Which of these best explains why ice floats?{=It is light ~It is cold}",
            "Explain why ice floats.",
            "It is light",
        ),
        ("[plain]What does <br> do?{=<br> breaks}", "What does `<br>` do?", "`<br>` breaks"),
    ],
)
def test_kinds_of_gift_question(imported, gift, ask, answer):
    assert [(one.ask, one.answer) for one in imported("a.gift", gift).items] == [(ask, answer)]


@pytest.mark.parametrize(
    ("gift", "reason"),
    [
        ("Which of the following is a gas?{=argon ~iron}", "only beside its choices"),
        ("Which metal is NOT magnetic?{=copper ~iron}", "only beside its choices"),
        ("What melts ice?{~salt ~heat =All of the above}", "only beside its choices"),
        ("Match them.{=a -> 1 =b -> 2}", "matching"),
        ("Discuss ice.{}", "it has no answer"),
        ("{=a} and {=b}", "one pair of braces"),
        ("How many?{#many}", "'many' is not a number"),
        ('What is <img src\\="@@PLUGINFILE@@/a.png">?{=ice}', "did not come with the file"),
    ],
)
def test_what_cannot_be_asked_is_listed_with_the_reason(imported, gift, reason):
    material = imported("a.gift", f"{GIFT}\n{gift}")
    (skipped,) = material.skipped
    assert len(material.items) == 1 and skipped.what.startswith("Line 10") and reason in skipped.reason


def moodle(kind, text, more="", files=""):
    question = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>{more}'
    return f'<quiz><question type="{kind}">{question}</question></quiz>'


WITHIN = '<equal toleranceMode="absolute" tolerance="0.5"><variable identifier="R"/><correct/></equal>'


@pytest.mark.parametrize(
    ("name", "content", "tolerance"),
    [
        ("a.gift", "How fast?{#9.80:0.5}", "0.5"),
        ("a.gift", "How fast?{#9.6..10}", "9.6 to 10"),
        (
            "a.xml",
            moodle(
                "numerical", "How fast?", '<answer fraction="100"><text>9.8</text><tolerance>0</tolerance></answer>'
            ),
            "",
        ),
        ("a.xml", moodle("cloze", "Speed: {1:NUMERICAL:=9.8:0.5#Yes~%0%3}"), "0.5"),
        (
            "a.xml",
            qti1(
                f"{mattext('How fast?')}<response_str/>",
                condition("<or><varequal>9.8</varequal><and><vargte>9</vargte><varlte>10</varlte></and></or>"),
            ),
            "9 to 10",
        ),
        (
            "a.xml",
            qti2(
                "How fast? <textEntryInteraction/>",
                declared(9.8, attributes='baseType="float"'),
                f'<responseIf>{WITHIN}<setOutcomeValue identifier="SCORE"/></responseIf>',
            ),
            "0.5",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_number_keeps_its_tolerance(imported, name, content, tolerance):
    (expected,) = read_keys(imported(name, content)).curriculum.questions[0].expectations
    assert (expected.text, expected.form.kind, expected.form.tolerance) == ("9.8", "number", tolerance)


def test_an_order_is_a_sequence_and_is_not_shown_in_order(imported):
    choices = "".join(f'<simpleChoice identifier="{word}">{word}</simpleChoice>' for word in ("egg", "larva", "pupa"))
    item = qti2(
        f"<orderInteraction><prompt>Order these.</prompt>{choices}</orderInteraction>", declared("egg", "larva", "pupa")
    )
    (question,) = read_keys(imported("a.xml", item)).curriculum.questions
    assert question.ask == "Order these. (pupa; larva; egg)"
    assert question.expectations[0].form.items == ("egg", "larva", "pupa")


def test_a_moodle_essay_with_a_picture_a_hint_and_notes_for_the_marker(imported):
    file = f'<file name="a b.gif" encoding="base64">{base64.b64encode(GIF).decode()}</file>'
    more = "<graderinfo><text>It is light.</text></graderinfo><hint><text>Weigh it.</text></hint>"
    material = imported("a.xml", moodle("essay", 'Why? <img src="@@PLUGINFILE@@/a%20b.gif" alt="Ice">', more, file))
    (item,) = material.items
    assert (item.ask, item.answer, item.hints) == ("Why?", "It is light.", ["Weigh it."])
    assert material.files == {item.fields["picture"]["file"]: GIF} and item.fields["picture"]["description"] == "Ice"


def test_a_package_keeps_its_tests_order_and_finds_its_pictures(imported):
    def item(ask):
        return qti2(f"<p>{ask}</p><textEntryInteraction/>", declared("ice"))

    test = '<assessmentTest title="Ice"><ref href="../items/z.xml"/><ref href="../items/a.xml"/></assessmentTest>'
    files = {
        "items/a.xml": item("Second?"),
        "items/z.xml": item('First? <img src="../a.gif" alt="A cube"/>'),
        "a.gif": GIF,
    }
    material = imported("a.zip", zipped(**files, **{"tests/test.xml": test, "broken.xml": "<a>"}))
    assert (material.title, [one.ask for one in material.items]) == ("Ice", ["First? ____", "Second? ____"])
    assert list(material.files.values()) == [GIF] and "broken.xml" in material.skipped[0].what


def test_an_anki_deck(imported):
    header = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
    notes = [
        'x1\tIce\tWhy does it float?\t"It is <b>light</b>,\nand ""airy""."\ttag',
        "x2\tIce\t{{c1::Ice}} melts at {{c2::0::a number}} °C.\t\t",
        "x3\tIce\tla glace[sound:a.mp3]\tice\t",
        'x4\tIce\t"<img src=""a.jpg"">"\tsnow\t',
    ]
    material = imported("deck.txt", header + "\n".join(notes))
    assert [(one.ask, one.answer) for one in material.items] == [
        ("Why does it float?", 'It is light, and "airy".'),
        ("____ melts at 0 °C.", "Ice"),
        ("Ice melts at ____ °C.", "0"),
        ("What goes with “la glace”?", "ice"),
    ]
    assert material.skipped[0].what.startswith("Line 10")


@pytest.mark.parametrize("text", ["Why?\tSo.\n", "#separator:Semicolon\n#html:false\nWhy?;So.\n"])
def test_anki_without_a_header_or_with_another_separator(imported, text):
    assert [(one.ask, one.answer) for one in imported("deck.txt", text).items] == [("Why?", "So.")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml", '<!DOCTYPE quiz [<!ENTITY a "aaaa">]><quiz>&a;</quiz>', "declares XML entities"),
        ("a.xml", '<!DOCTYPE quiz [<!ENTITY a SYSTEM "other.txt">]><quiz>&a;</quiz>', "declares XML entities"),
        ("a.xml", "<a>" * 200 + "</a>" * 200, "nested 100 deep"),
        ("a.xml", "<quiz>", "not well-formed"),
        ("a.xml", "<html/>", "no quiz that the tutor knows"),
        ("a.xml", moodle("calculated", "What is {a}?"), "drawn at random"),
        ("a.zip", "PK", "is not a zip file"),
        ("a.zip", zipped(**{"a.txt": "Hello"}), "holds no quiz"),
        ("a.zip", zipped(**{"a.xml": b" " * 2**21}), "1 MB unpacked"),
        ("a.gift", "Why?{=So}\n\n" * 1001, "over the limit of 1,000 questions"),
        ("a.apkg", "PK", "Notes in Plain Text"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_message(imported, monkeypatch, name, content, message):
    monkeypatch.setattr(package, "PACKAGE_LIMIT_MB", 1)
    with pytest.raises(TutorError, match=message):
        imported(name, content)


@given(st.sampled_from([name for name, text in SAMPLES.items() if isinstance(text, str)]), st.data())
def test_a_damaged_quiz_gives_answered_questions_or_a_message(imported, name, data):
    text = SAMPLES[name]
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.sampled_from(["", *'{}=~#%\\:<>"\n', "%1e9%", "####", "<not/>", "<responseIf/>"]))
    with suppress(TutorError):
        material = imported(name, text[:start] + damage + text[start + data.draw(st.integers(0, 12)) :])
        assert all(item.ask and item.answer for item in material.items)
