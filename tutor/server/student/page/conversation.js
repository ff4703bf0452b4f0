// One sitting: showing it, and sending its turns.

import { call, sendTurn } from "./api.js";
import { identity } from "./identity.js";
import { $, counted, element, scrollToLatest, showProgress, studentMessage, tutorMessages } from "./view.js";

let session = null; // its id, and its last turn

export const lastTurn = () => session?.last;

export function open({ id, turns, revised }) {
  const draft = identity.get("draft");
  session = { id };
  $("log").replaceChildren();
  if (revised) $("log").append(element("p", "muted note", `First, ${counted(revised, "question")} to revise.`));
  for (const turn of turns) {
    if (turn.said !== null) $("log").append(studentMessage(turn.said));
    show(turn);
  }
  setText(draft?.id === id ? draft.text : "");
  scrollToLatest();
}

// What was sent before a reload and is not on record. It is safe to send again under its number, even if another tab
// has since used that.
export function unanswered({ id, turns }) {
  const sent = identity.get("sent");
  return sent?.id === id && !turns.slice(sent.number).some((turn) => turn.said === sent.text) ? sent : null;
}

export function close() {
  session = null;
  $("log").replaceChildren();
  $("text").value = "";
}

function show(turn) {
  $("log").append(...tutorMessages(turn));
  showProgress(turn);
  session.last = turn;
}

export async function send(text, typed, number = session.last.number + 1) {
  const mine = session;
  const message = studentMessage(text);
  $("log").append(message);
  if (typed && $("text").value.trim() === text) setText("");
  identity.keep({ sent: { id: mine.id, number, text, typed } });
  keepDraft();
  $("thinking").hidden = false;
  scrollToLatest();
  try {
    const turn = await sendTurn(mine.id, { text, number }, showWait);
    if (session === mine) show(turn);
  } catch (error) {
    if (session !== mine) return;
    message.remove();
    if (typed) setText([text, $("text").value].filter(Boolean).join("\n"));
    if (error.status !== 409) throw error;
    keepDraft();
    open(await call("GET", `sessions/${mine.id}`));
    throw new Error("The conversation had moved on, so I've caught up. Send your message again if it still fits.");
  } finally {
    $("thinking").hidden = true;
    $("wait").textContent = "";
    if (session?.id === mine.id) identity.keep({ sent: null });
    keepDraft();
    scrollToLatest();
  }
}

// Ends the sitting, though the page has already forgotten its student. Gives the closing report, if there is one.
export async function quit(key) {
  const { id, last } = session ?? {};
  close();
  if (!id) return null;
  const turn = last.done ? last : await sendTurn(id, { text: "/quit", number: last.number + 1 }, () => {}, key);
  return turn.moves.find((move) => move.kind === "report")?.text;
}

function showWait(ahead) {
  $("wait").textContent = ahead
    ? `The tutor is busy: ${counted(ahead, "answer")} before yours. You keep your place.`
    : "This is taking longer than usual. Your answer is safe.";
  scrollToLatest();
}

function keepDraft() {
  if (session) identity.keep({ draft: { id: session.id, text: $("text").value } });
}

function setText(text) {
  $("text").value = text;
  fitText();
}

function fitText() {
  const box = $("text");
  box.style.height = "";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

$("text").addEventListener("input", () => {
  fitText();
  keepDraft();
});
$("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    $("reply").requestSubmit();
  }
});
new ResizeObserver(scrollToLatest).observe($("conversation"));
// Safari lays its keyboard over the page, where other browsers shrink the page.
window.visualViewport?.addEventListener("resize", ({ target }) => {
  if (target.scale !== 1) return;
  document.body.style.height = `${target.height}px`;
  window.scrollTo(0, 0);
});
