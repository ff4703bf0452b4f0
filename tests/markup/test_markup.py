import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tutor.markup import from_html, markdown, page_nodes, plain, tidy
from tutor.markup.spans import spans

PROGRAM = "What does this print?\n```python\nfor n in (1, 2):\n    print(n * 2)\n```\nSay why."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"Solve $\frac{x+1}{2}=3$.", "Solve (x + 1)/2 = 3."),
        (r"$\frac{1}{2x}$ or $\frac{1}{2}x$ or $2\frac{1}{2}$", "1/(2x) or (1/2)x or 2 1/2"),
        (r"$6 \div \frac{1}{2}$", "6 ÷ (1/2)"),
        (r"\(x^{n+1} - (-3)^2\)", "x^(n + 1) - (-3)^2"),
        (r"$x^2y$ and ${2x}^2$", "x^2 y and (2x)^2"),
        (r"$\sqrt{b^2-4ac}$, $\sqrt[3]{8}$", "√(b^2 - 4ac), 8^(1/3)"),
        (r"$6.02 \times 10^{-23}$", "6.02 × 10^-23"),
        (r"$\mathrm{2H_2 + O_2 \rightarrow 2H_2O}$", "2H₂ + O₂ → 2H₂O"),
        (r"$\sin x \le 1$ at $90^\circ$", "sin x ≤ 1 at 90°"),
        (r"$5\text{ g}$", "5 g"),
        ("It cost $5 and then $10, or $5-$10, or US$5.", "It cost $5 and then $10, or $5-$10, or US$5."),
        ("Use `$HOME` or `2*3`.", "Use $HOME or 2*3."),
        (r"$\frac{1$ and $\nosuch{x}$", r"\frac{1 and \nosuch{x}"),
        (PROGRAM, "What does this print?\nfor n in (1, 2):\n    print(n * 2)\nSay why."),
    ],
)
def test_plain_text_is_what_a_student_would_type(text, expected):
    assert plain(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("What is 2*3*4?", r"What is 2\*3\*4?"),
        ("The heart is a ____. Is 2 * 3 < my_total?", "The heart is a ____. Is 2 * 3 < my_total?"),
        (r"Is \(a*b\) $5 or $10?", r"Is $a\ast b$ \$5 or \$10?"),
        ("Use `a*b*c`.", "Use `a*b*c`."),
        (PROGRAM, "What does this print?\n\n```python\nfor n in (1, 2):\n    print(n * 2)\n```\n\nSay why."),
    ],
)
def test_markdown_keeps_formulas_and_code_and_escapes_little(text, expected):
    assert markdown(text) == expected


PIECES = [*"*_`~$\\[]()<>#-+=!&;|:. \n", "a", "1", "__", "**", "<b>", "&amp;", "1. ", "---", "![x](y)", "[x]: y"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(lambda pieces: "".join(pieces).strip()))
def test_prose_renders_as_it_was_written(text):
    tokens = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(markdown(text))
    if all(span.kind == "text" for span in spans(text)):
        inline = [child for token in tokens for child in token.children or ()]
        assert {token.type for token in (*tokens, *inline)} <= {
            *("paragraph_open", "paragraph_close", "inline", "text", "hardbreak", "softbreak")
        }
        assert "".join("".join(token.content for token in inline).split()) == "".join(text.split())


LATEX = [*"{}^_&$ x2", r"\frac", r"\sqrt", r"\left(", r"\right)", r"\begin{matrix}", r"\end{matrix}", r"\\", r"\text"]


@given(st.lists(st.sampled_from(LATEX), max_size=10).map("".join))
def test_any_formula_can_be_shown(latex):
    text = rf"See \({latex}\)"
    assert plain(text).startswith("See") and markdown(text).startswith("See") and page_nodes(text)[0].startswith("See")


def test_the_page_gets_mathml_with_no_link_style_or_macro():
    _, formula = page_nodes("Is $x<2$")
    assert formula["tag"] == "math"
    assert [node["children"] for node in formula["children"][0]["children"]] == [["x"], ["<"], ["2"]]
    shown = json.dumps(page_nodes(r"$\href{https://a.example}{x} \style{color:red}{y}$"))
    assert "a.example" not in shown and "color" not in shown
    assert page_nodes(r"$\newcommand{\a}{\a\a}\a$")[0]["tag"] == "code"


def test_tidy_keeps_the_lines_of_a_program():
    assert tidy(f"Look\n here.  {PROGRAM}\n") == f"Look here. {PROGRAM}"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>Ice\n&amp; <b>water</b></p><p>10<sup>3</sup> g of H<sub>2</sub>O</p>", "Ice & water\n10^3 g of H₂O"),
        ("<ul><li><p>one</p></li><li>two</li></ul><script>x</script>", "- one\n- two"),
        ("Run <code>a &lt; b</code><pre>if a:\n    b()</pre>", "Run `a < b`\n```\nif a:\n    b()\n```"),
        ("<math><mfrac><mi>x</mi><mn>2</mn></mfrac></math>", "x/2"),
        ('<img class="equation_image" data-equation-content="x^2" src="/e">', r"\(x^2\)"),
        ("<table><tr><td>x</td><td>1</td></tr><tr><td>y</td><td>2</td></tr></table>", "x | 1;\ny | 2;"),
    ],
)
def test_html_becomes_a_lessons_text(html, expected):
    assert from_html(html) == (expected, (), False)
