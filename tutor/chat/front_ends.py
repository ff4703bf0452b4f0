"""What chat front-ends add: wrappings around a student's words, and hidden requests of their own to the chat's model.

A hidden request is known by its whole shape, never by one phrase. Mistaking it for a student's message stores an empty
conversation, but the opposite mistake loses an answer or a call for help. So when in doubt, a message is the student's.
"""

import json
import re
from collections.abc import Sequence

# Each is taken off in turn. Nothing is tried twice, so the time is linear in a document that repeats these tags.
_WRAPPINGS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        # Open WebUI's instructions and passages for an attached document: under any template, then under its own.
        r"\A(?>.*?(?=<chat_history>|<context>\s*<source\b))<context>(?>.*?</source>\s*</context>)",
        r"\A### Task:(?>.*?(?=<chat_history>|\n<context>))\n<context>(?>.*?</context>)",
        r"\A<user_query>.*?</user_query>(?=\s*\S)",  # some templates quote the message, which then follows anyway
        r"\A<attached_files>.*?</attached_files>",
        r"\n#### Code Interpreter\n+You have access to a Python code interpreter.*",
        r"\AAttached document\(s\):\n```md.*\n```",  # LibreChat's "Upload as Text"
    )
]
_INLINE_PICTURE = re.compile(r"!\[[^\[\]]*+\]\(data:image/[^\s()\[\]]*+\)")

# Open WebUI
_OFFERS_TOOLS = re.compile(r"Available Tools:.*\btool_calls\b", re.DOTALL)
_REVIEWS_MEMORY = re.compile(r"You are [^\n]{0,40}\bmemory reviewer\b")
_WANTS_EMOJI = re.compile(r"Your task is to [^\n]{0,200}\bemoji[^\n]*\s+Message: ```.*```\Z", re.DOTALL)
_WANTS_MERGE = re.compile(r"You have been provided with a set of responses .*\nResponses from models:", re.DOTALL)
_WANTS_SUMMARY = re.compile(r"### Task:\nSummarize .*\n### Messages Being Compacted:\n", re.DOTALL)
# LibreChat
_WANTS_TITLE = re.compile(
    r"(?:(?:Provide|Please generate) a concise(?:, 5-word-or-less title for the| title \(max \d+ characters\) for a) "
    r"conversation|Analyze this conversation and provide:\n[^\n]*\n[^\n]*\bconcise title\b)"
)
# NextChat
_WANTS_TITLE_AFTER_HISTORY = re.compile(r"Please generate a four to five word title summarizing our conversation\b")


def typed_by_student(text: str) -> str:
    """A user's message without what the front-end put around it."""
    text = _INLINE_PICTURE.sub("", text)
    for wrapping in _WRAPPINGS:
        text = wrapping.sub("", text.strip(), count=1)
    return text.strip()


def answer_hidden_request(said: str, instructions: Sequence[str], alone: bool, title: str) -> str | None:
    """What to tell a front-end that is asking for itself; None if `said` is a student's.

    `instructions` are the system messages, and `alone` says that no earlier exchange came with the request.
    """
    if said.startswith("### Task:") and said.endswith(("</chat_history>", "#### Output:")) and "<chat_history>" in said:
        # Open WebUI's title, tags, follow-ups, search queries, autocompletion and picture prompt: each reads its key.
        keys = {"title": title, "tags": ["Education"], "follow_ups": [], "queries": [], "text": "", "prompt": title}
        return json.dumps(keys)
    if _WANTS_TITLE_AFTER_HISTORY.match(said):
        return title
    if not alone:
        return None
    if any(_OFFERS_TOOLS.match(one) for one in instructions) and said.startswith(("Query:", "History:")):
        return json.dumps({"tool_calls": []})
    if any(_REVIEWS_MEMORY.match(one) for one in instructions):
        return json.dumps({"operations": []})
    if _WANTS_EMOJI.match(said):
        return "🙂"
    if _WANTS_MERGE.match(said):
        return "The tutor cannot merge replies. Choose one lesson, and answer it."
    if _WANTS_SUMMARY.match(said) or any(_WANTS_TITLE.match(one) for one in ([said] if said else instructions)):
        return title
    return None
