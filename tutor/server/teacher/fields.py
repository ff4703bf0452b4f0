"""The lesson editor's form: every field of a curriculum, in a teacher's words. The editor's script lays it out."""

from dataclasses import dataclass, field

from tutor.matching.verdict import MATHEMATICAL, FormKind, Label, Written


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: str = "text"  # or short, texts, choice, tick, earlier, picture, file, files, object or list
    help: str = ""
    more: bool = False  # it is folded away until asked for
    fields: tuple["Field", ...] = ()  # of an object, or of each item of a list
    folded: bool = False  # a list that shows only its length until it is asked for
    noun: str = ""  # for one item of a list
    choices: dict[str, str] = field(default_factory=dict)
    when: tuple[str, ...] = ()  # the kinds of answer for which it is shown


_KINDS = {
    "": "Its meaning, in any words",
    FormKind.PHRASE: "A point in note form",
    FormKind.TERM: "A term, or a synonym",
    FormKind.NAME: "A name",
    FormKind.SPELLING: "The exact spelling",
    FormKind.LIST: "A list, in any order",
    FormKind.SEQUENCE: "A list, in order",
    FormKind.NUMBER: "A number",
    FormKind.ALGEBRA: "Algebra",
    FormKind.REACTION: "A chemical reaction",
}
_WRITTEN = {"": "In any way"} | {one: one.replace("_", " ").capitalize() for one in Written}
_GRADES = {
    "": "Choose",
    Label.CORRECT: "Says it",
    Label.PARTIAL: "Partly says it",
    Label.IRRELEVANT: "Does not say it",
    Label.CONTRADICTORY: "Says the opposite",
    Label.NON_DOMAIN: "Is not an answer",
}

_ID = Field(
    "id",
    "Name in reports",
    "short",
    "Made for you. If you change it, students' earlier work no longer counts for it.",
    True,
)
_PICTURE = Field(
    "picture",
    "Picture",
    "object",
    more=True,
    fields=(
        Field("file", "Picture", "picture"),
        Field("description", "What the picture shows", help="For a student who cannot see it."),
    ),
)
_FORM = Field(
    "form",
    "How it is checked",
    "object",
    more=True,
    fields=(
        Field("kind", "Check the answer for", "choice", choices=_KINDS),
        Field(
            "items",
            "Items",
            "texts",
            "Put “ / ” between alternatives, and put optional words in brackets.",
            when=(FormKind.LIST, FormKind.SEQUENCE),
        ),
        Field("written", "It must be written", "choice", choices=_WRITTEN, when=MATHEMATICAL),
        Field(
            "tolerance", "How far off it may be", "short", "Such as 0.5, 2% or 113 to 113.2.", when=(FormKind.NUMBER,)
        ),
        Field("working", "Steps of the working", "texts", "The tutor makes its help from these.", when=MATHEMATICAL),
        Field("needs_working", "Students must show their working", "tick", when=MATHEMATICAL),
    ),
)
_ALSO = Field("also", "Other ways to say it", "texts", more=True)
_EXAMPLES = Field(
    "examples",
    "Answers that you have graded",
    "list",
    "The tutor learns from these.",
    more=True,
    noun="graded answer",
    fields=(Field("text", "The answer"), Field("label", "Your grade", "choice", choices=_GRADES)),
)
_IDEA = (
    Field(
        "text", "What the student should say", help="One claim, as a full sentence. Or a name, a number or a formula."
    ),
    Field(
        "hints",
        "Hints",
        "list",
        folded=True,
        noun="hint",
        fields=(Field("ask", "The nudge"), Field("answer", "Replies that it is after", "texts", more=True), _PICTURE),
    ),
    Field(
        "prompts",
        "Prompts",
        "list",
        folded=True,
        noun="prompt",
        fields=(
            Field("ask", "A question with a short answer"),
            Field("answer", "Answers to accept", "texts"),
            _PICTURE,
        ),
    ),
    _ALSO,
    _FORM,
    Field("marks", "Marks", "short", "What it is worth beside the other ideas. One, unless you say.", True),
    Field("group", "Group", "short", "Name a group if only some of its ideas are needed.", True),
    Field("depends_on", "Earns nothing without", "earlier", more=True),
    _EXAMPLES,
    _ID,
)
_MISCONCEPTION = (
    Field("text", "What a student wrongly believes"),
    Field("correction", "What the tutor says to that"),
    _ALSO,
    _FORM,
    _EXAMPLES,
    _ID,
)

QUESTION = (
    Field("ask", "Question", help="Put a formula between dollar signs, and code between backticks."),
    Field(
        "expectations",
        "Ideas in a good answer",
        "list",
        "The tutor listens for each one. If it does not come, the tutor gives hints, then prompts, and then tells it.",
        noun="idea",
        fields=_IDEA,
    ),
    Field(
        "need",
        "Ideas needed",
        "list",
        "All of them, unless you give a number, as for “any two from”.",
        noun="number",
        fields=(
            Field("value", "How many ideas are needed", "short"),
            Field("name", "From the group", "short", more=True),
        ),
    ),
    Field(
        "misconceptions",
        "Misconceptions",
        "list",
        "Wrong beliefs that students bring.",
        noun="misconception",
        fields=_MISCONCEPTION,
    ),
    Field("summary", "Summary", help="The tutor ends the question with this. Without one, it reads out the ideas."),
    _PICTURE,
    Field(
        "source",
        "Your own answer or notes",
        help="The ideas are checked against this. Students never see it.",
        more=True,
    ),
    _ID,
)
LESSON = (
    Field("title", "Title"),
    Field("description", "One line about it", help="Students see this in their list of lessons."),
    Field("age", "Students' age", "short"),
    Field("support", "Whom a student in distress should talk to", help="For example: the school nurse."),
    Field("reading", "Reading", "files", "Text, Word or PDF. The tutor answers students' questions from it."),
    Field(
        "glossary",
        "Glossary",
        "list",
        "The tutor gives these when a student asks what a word means.",
        noun="term",
        fields=(Field("name", "Term", "short"), Field("value", "Meaning")),
    ),
    Field("space", "Word space", "file", "A file from “tutor space build”. Few lessons need one.", True),
)
