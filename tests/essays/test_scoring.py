import random
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import Label, Verdict
from tutor.errors import TutorError
from tutor.essays import PAPER_METHODS, scoring
from tutor.essays.background import Background
from tutor.essays.essay import Essay
from tutor.essays.models.scale import grades_of
from tutor.essays.screening.screen import Flag
from tutor.essays.screening.topic import Topic
from tutor.essays.screening.word_order import is_long_list

PADDINGS = [
    "In conclusion, I think that this is a very important topic. Many people have different opinions about it.",
    "Yesterday we went to the beach. My sister lost her hat, so we bought an ice cream.",
    "Magnets attract iron. A compass needle lines up with the magnetic field of the Earth.",
    "Valves aorta septum atrium wall lung pressure pulmonary systemic veins arteries dioxide organs cells.",
    "Septum the of aorta and the to ventricle of the the atrium in and pressure the is.",
    "It is short and works at low pressure, which protects the delicate capillaries of the lungs.",  # the expert's
    "and so on " * 30,
]


class Silent:
    """A matcher that finds nothing stated or denied, for tests of the scores that no reader has a part in."""

    name = "silent"

    def judge(self, question, answer, targets, context=()):
        return [Verdict(Label.IRRELEVANT, 0, 1) for _ in targets]


score_essays = partial(scoring.score_essays, matcher=Silent())


def scores(*args, **options):
    return [result.score for result in score_essays(*args, **options)]


@pytest.mark.parametrize("method", ["blend", *PAPER_METHODS])
def test_every_method_prefers_the_strong_essay_and_uses_the_teachers_grades(method, texts, graded, background):
    strong, mistaken = scores([texts["strong"], texts["mistaken"]], graded, background, method=method)
    assert strong > mistaken and {strong, mistaken} <= {1, 2, 3, 4, 5}


def test_any_scale(texts, graded):
    tens = [(essay.text, 47.5 + 10 * essay.score) for essay in graded]
    assert scores(texts.values(), tens) == [47.5 + 10 * score for score in scores(texts.values(), graded)]


@pytest.mark.parametrize("method", ["method-2", "technical"])
def test_an_expert_text_alone_gives_0_to_1(method, texts, background):
    strong, fair, blank = scores([texts["strong"], texts["fair"], ""], background=background, method=method)
    assert 1 >= strong > fair > blank == 0


def test_one_short_essay_and_a_short_expert_text_use_the_general_space():
    expert = Background("The heart pumps blood to the lungs.")
    assert scores(["Blood is pumped into the lungs by the heart."], background=expert, method="method-2")[0] > 0.9


@pytest.mark.parametrize("method", ["blend", "method-1", "method-2"])
def test_what_is_no_essay_is_marked_and_scores_low(method, texts, graded, background):
    words = f"{texts['strong']} {graded[0].text}".split()
    cases = {
        texts["off-topic"]: Flag.OFF_TOPIC,
        "Сердце качает кровь по всему телу.": Flag.OFF_TOPIC,
        " ?! ": Flag.EMPTY,
        texts["copied"]: Flag.COPIED,
        background.expert.upper(): Flag.COPIED,
        texts["repeated"]: Flag.REPEATED,
        texts["repeated"].replace(".", ""): Flag.REPEATED,
        f"{texts['strong']} " * 3: Flag.REPEATED,
        texts["keywords"]: Flag.WORD_SALAD,
        "heart, blood, lungs, oxygen, ventricle, atrium, septum, aorta, left, right": Flag.WORD_SALAD,
        "blood lungs the pumps right side to the. body left the pumps side blood to the.": Flag.WORD_SALAD,
        " ".join(random.Random(0).sample(words, len(words))): Flag.WORD_SALAD,
    }
    results = score_essays(cases, graded, background, method=method)
    assert [result.flag for result in results] == list(cases.values())
    assert max(result.score for result in results) <= 2


def test_honest_essays_are_not_marked(texts, graded, background):
    honest = [texts["strong"], texts["strong"].lower().replace(".", ""), "Blood goes in and out of side A and side B."]
    assert not any(result.flag for result in score_essays([*honest, *graded[:10]], graded[10:], background))


def test_an_essay_need_not_use_the_experts_words(background):
    essay = "Venous return enters by the venae cavae. The myocardium then ejects it toward the alveoli."
    (result,) = score_essays([essay], background=background, method="method-2")
    assert not result.flag


def test_a_graded_essay_does_not_vouch_for_its_own_words(graded):
    stray = "Magnets attract iron filings."
    assert Topic([stray, *(essay.text for essay in graded)]).relevance(stray, [stray])[0] < 0


@pytest.mark.parametrize("method", ["blend", "method-1", "method-2", "word-count"])
def test_padding_does_not_raise_a_score(method, texts, graded, background):
    for text in (texts["fair"], texts["mistaken"]):
        padded = [version for padding in (*PADDINGS, text) for version in (f"{text} {padding}", f"{padding}. {text}")]
        plain, *others = scores([text, *padded], graded, background, method=method)
        assert max(others) <= plain


def test_a_score_does_not_depend_on_the_other_essays(texts, graded):
    essays = [texts["strong"], texts["fair"], texts["mistaken"]]
    assert scores(essays, graded) == [scores([essay], graded)[0] for essay in essays]


def test_each_question_gets_its_own_model(texts, graded):
    both = [replace(one, question="a") for one in graded]
    both += [replace(one, question="b", score=one.score * 10) for one in graded]
    assert scores([Essay(texts["strong"], question=question) for question in "bab"], both) == [50, 5, 50]
    with pytest.raises(TutorError, match="no graded essay on the question 'c'"):
        scores([Essay("text", question="c")], both)


def test_a_sentence_may_end_in_a_long_list():
    assert not is_long_list("Blood carries oxygen, glucose, hormones, urea, salts, antibodies, platelets, and heat.")


def test_one_outstanding_essay_is_no_slip():
    assert grades_of([Essay("text", grade) for grade in [70, 72] * 5 + [95]]).max() == 95


def test_unusable_grades_and_methods_are_explained(graded):
    for options, message in [
        ({}, "nothing to score against"),
        ({"graded": graded[:9]}, "Too few essays are graded: 9"),
        ({"graded": [replace(essay, score=3) for essay in graded]}, "Every graded essay has the grade 3"),
        ({"graded": [*graded, Essay("text", 55)]}, "the grade 55, and the rest have 1 to 5"),
        ({"graded": [*graded, Essay("text")]}, "has no score"),
        ({"graded": graded, "method": "method-2"}, "--expert"),
        ({"graded": graded, "method": "coverage"}, "--curriculum"),
        ({"graded": graded, "method": "method1"}, "Did you mean 'method-1'"),
        ({"background": Background("An expert text."), "method": "blend"}, "--graded"),
    ]:
        with pytest.raises(TutorError, match=message):
            score_essays(["text"], **options)


any_text = st.text(max_size=30) | st.lists(st.sampled_from(["heart", "blood", "the", "pumps", "."])).map(" ".join)


@settings(max_examples=settings().max_examples // 2)
@given(st.lists(any_text, min_size=12, max_size=16), st.sampled_from(["blend", *PAPER_METHODS]))
def test_any_texts_get_one_of_the_grades(essays, method):
    graded = [(text, place % 2) for place, text in enumerate(essays[2:])]
    assert set(scores(essays[:2], graded, Background("The heart pumps blood."), method=method)) <= {0, 1}
