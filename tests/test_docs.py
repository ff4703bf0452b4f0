"""The manual's examples run as they are written, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def examples(page):
    return [token for token in tokens(page) if token.type == "fence" and token.info in ("sh", "python")]


def commands(block):
    """Each line's arguments, but for the lines that install or that never end."""
    for line in block.replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        if words and words[0] != "make" and words[:2] != ["tutor", "serve"]:
            assert words[0] == "tutor", f"Put {line!r} in a console block."
            yield words[1:]


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    return [urlsplit(target) for token in inline if (target := token.attrs.get("href") or token.attrs.get("src"))]


def anchors(page):
    """The ids that GitHub gives to a page's headings."""
    found = tokens(page)
    headings = [found[place + 1].content for place, token in enumerate(found) if token.type == "heading_open"]
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_examples_run(page, run, tmp_path, monkeypatch):
    for folder in ("examples", "transcripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    for block in examples(page):
        if block.info == "python":
            exec(compile("\n" * (block.map[0] + 1) + block.content, page, "exec"), {"__name__": "__main__"})
            continue
        for arguments in commands(block.content):
            result = run(*arguments)
            allowed = (0, 1) if arguments[0] == "replay" else (0,)  # 1 reports a changed turn
            assert result.returncode in allowed, f"tutor {shlex.join(arguments)}\n{result.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    for link in links(page):
        if not link.scheme:
            target = page.parent / unquote(link.path) if link.path else page
            assert target.exists(), link.geturl()
            assert not link.fragment or link.fragment in anchors(target), link.geturl()
