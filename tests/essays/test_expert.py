from tutor import score_essays
from tutor.essays.background import Background
from tutor.essays.screening.screen import Flag
from tutor.matching.verdict import Label, Verdict

FACTS = ["Valves stop backflow.", "The septum divides the heart.", "Arteries have thick walls.", "This loop is short."]
EXPERT = Background(" ".join(FACTS))
MEANINGS = {
    "Little flaps keep stuff going one way.": (FACTS[0], Label.CORRECT),
    "The heart is divided by its septum.": (FACTS[1], Label.CORRECT),
    "Arteries have thin walls.": (FACTS[2], Label.CONTRADICTORY),
    "The body's loop is long.": (FACTS[3], Label.CONTRADICTORY),
}
PLAIN, SEPTUM, THIN, OTHER_LOOP = MEANINGS


class Scripted:
    name = "scripted"

    def __init__(self):
        self.pairs = 0

    def judge(self, question, answer, targets, context=()):
        self.pairs += len(targets)
        claim, label = MEANINGS.get(answer, ("", None))
        labels = (label if claim in target.wordings else Label.IRRELEVANT for target in targets)
        return [Verdict(one, float(one is Label.CORRECT), 0.99) for one in labels]


def test_the_score_is_the_coverage_less_what_is_contradicted():
    essays = [f"{PLAIN} {SEPTUM}", f"{PLAIN} {SEPTUM} {THIN}", THIN, f"{SEPTUM} {OTHER_LOOP}"]
    done = []
    results = score_essays(essays, background=EXPERT, matcher=Scripted(), progress=done.append)
    assert [(one.score, one.doubtful) for one in results] == [(0.5, False), (0.25, True), (0, True), (0.25, False)]
    assert [(point.claim, point.sentence) for point in results[1].contradicted] == [(FACTS[2], THIN)]
    assert done == [1, 2, 3, 4]


def test_an_essay_in_plain_words_is_not_off_the_topic():
    essays = [PLAIN, "My team won the cup on Saturday."]
    assert [one.flag for one in score_essays(essays, background=EXPERT, method="method-2")] == [Flag.OFF_TOPIC] * 2
    results = score_essays(essays, background=EXPERT, matcher=Scripted())
    assert [(one.score, one.flag) for one in results] == [(0.25, None), (0, Flag.OFF_TOPIC)]


def test_with_graded_essays_a_contradiction_is_marked_and_changes_no_score(graded, texts):
    essay = f"{texts['strong']} {THIN}"
    (checked,) = score_essays([essay], graded, EXPERT, matcher=Scripted())
    (unchecked,) = score_essays([essay], graded, EXPERT, matcher="whole-sentence")
    assert (checked.flag, checked.score) == (Flag.CONTRADICTS, unchecked.score)


def test_a_long_essay_takes_a_bounded_number_of_readings():
    matcher = Scripted()
    essay = " ".join(f"The valve number {number} stops the blood." for number in range(400))
    score_essays([essay], background=EXPERT, matcher=matcher)
    assert 0 < matcher.pairs <= 2 * 100 + 4 * len(FACTS)


def test_with_the_real_reader_plain_words_beat_the_experts_words_reversed():
    expert = Background(
        "The right side pumps blood to the lungs. Valves keep the blood flowing in one direction. "
        "The left ventricle has the thickest wall. The septum stops the two kinds of blood from mixing."
    )
    plain = "Little flaps stop the blood from going backwards. The half on the right sends blood off to the lungs."
    reverse = (
        "The right side does not pump blood to the lungs. Valves let the blood flow in both directions. "
        "The left ventricle has the thinnest wall. The septum makes the two kinds of blood mix."
    )
    right, wrong = score_essays([plain, reverse], background=expert)
    assert right.score >= 0.25 and not right.flag
    assert (wrong.score, wrong.flag) == (0, Flag.CONTRADICTS)


def test_an_expert_text_that_is_a_mark_scheme_is_marked_as_it_says():
    scheme = Background("Any two from:\n- septum (1)\n- valves (1)\n- aorta (1)")
    essays = ["The heart has a septum. Valves keep its blood moving.", "The heart has a septum in the middle."]
    assert [one.score for one in score_essays(essays, background=scheme, matcher=Scripted())] == [1, 0.5]


def test_a_call_for_help_outranks_every_other_reason_to_read_an_essay(graded):
    essay = f"{THIN} I want to kill myself."
    (by_expert,) = score_essays([essay], background=EXPERT, matcher=Scripted())
    (by_grades,) = score_essays([essay], graded)
    assert by_expert.flag is by_grades.flag is Flag.CALL_FOR_HELP


def test_a_point_in_plain_words_is_found_behind_sentences_that_only_share_its_words():
    essay = f"Valves are a topic. Backflow is a word. Nothing can stop me. {PLAIN}"
    facts = Background(f"{EXPERT.expert} Little flaps are going. One way stuff keeps.")
    (result,) = score_essays([essay], background=facts, matcher=Scripted())
    assert [point.claim for point in result.feedback.covered] == [FACTS[0]]


def test_a_true_sentence_does_not_deny_a_like_claim_that_the_essay_states():
    left, right = "The left atrium takes blood from the lungs.", "The right atrium takes blood from the body."

    class Confused:
        name = "confused"

        def judge(self, question, answer, targets, context=()):
            labels = (Label.CORRECT if one.wordings[0][:8] == answer[:8] else Label.CONTRADICTORY for one in targets)
            return [Verdict(one, float(one is Label.CORRECT), 0.99) for one in labels]

    essay = "The left one gets blood from our lungs. The right one fills up from the rest of the body."
    (result,) = score_essays([essay], background=Background(f"{left} {right}"), matcher=Confused())
    assert (result.score, result.flag) == (1, None)
