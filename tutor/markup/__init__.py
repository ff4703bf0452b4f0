"""Formulas and code in a lesson's text, and how each place shows them. Everything else in a text is literal."""

from tutor.markup.html import from_html
from tutor.markup.render import markdown, page_nodes, plain
from tutor.markup.spans import tidy

__all__ = ["from_html", "markdown", "page_nodes", "plain", "tidy"]
