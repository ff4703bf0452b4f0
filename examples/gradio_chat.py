"""The tutor in a Gradio chat window.

pip install gradio
python examples/gradio_chat.py [CURRICULUM]
"""

import sys

import gradio as gr

from tutor import Chat, Tutor

tutor = Tutor.load(sys.argv[1] if len(sys.argv) > 1 else "computer-literacy")
tutor.warm()
chat = Chat(tutor)


def respond(message: str, history: list[dict]) -> str:
    return chat.reply([*history, {"role": "user", "content": message}]).text


gr.ChatInterface(
    respond, title=tutor.curriculum.title, description="Say hello to begin.", editable=True, analytics_enabled=False
).launch()
