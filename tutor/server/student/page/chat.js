// The chat page: starting or resuming a session, and sending turns.

import { call, place } from "./api.js";
import { $, scrollTo, showLessons, showProgress, showScreen, studentMessage, tutorMessages } from "./view.js";

const link = new URLSearchParams(location.search);
let lessons = [];
let session = null; // its id, and the number of its next turn
let busy = false;

// One thing at a time, with any failure put into words. Buttons stay enabled, so that they keep the focus.
async function attempt(action) {
  if (busy) return;
  busy = true;
  $("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    $("problem").textContent = error.message;
  } finally {
    busy = false;
  }
}

async function load() {
  lessons = await call("GET", "curricula");
  const linked = lessons.filter((lesson) => lesson.name === link.get("curriculum"));
  showLessons(linked.length ? linked : lessons);
  const id = place.find();
  if (id && (await resume(id))) return;
  welcome();
  if (link.has("curriculum") && !linked.length) throw new Error("The lesson in this link is not here. Choose another.");
}

async function resume(id) {
  try {
    open(await call("GET", `sessions/${id}`));
    return true;
  } catch (error) {
    if (error.status !== 404) throw error;
    place.forget();
    return false;
  }
}

function welcome() {
  session = null;
  $("log").replaceChildren();
  $("start").reset();
  $("student").value = link.get("student") ?? "";
  $("lessons").querySelector("input").checked = true;
  setText("");
  showScreen("Tutor", false);
}

function leave() {
  place.forget();
  welcome();
  $("student").focus();
}

async function start() {
  const started = await call("POST", "sessions", {
    curriculum: $("start").elements.curriculum.value,
    student: $("student").value,
    questions: link.get("questions") ? numbersIn(link.get("questions")) : undefined,
    seed: Math.floor(Math.random() * 1e6),
  });
  place.keep(started.id, $("remember").checked);
  open(started);
  $("text").focus();
}

// "1-3,5" is 1, 2, 3 and 5.
function numbersIn(list) {
  return [...list.matchAll(/(\d+)(?:\s*[-–]\s*(\d{1,4}))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: last - first + 1 }, (_, step) => Number(first) + step),
  );
}

function open({ id, curriculum, turns }) {
  session = { id };
  showScreen(lessons.find((lesson) => lesson.name === curriculum)?.title ?? curriculum, true);
  $("log").replaceChildren();
  const replies = turns.map((turn) => {
    if (turn.said !== null) $("log").append(studentMessage(turn.said));
    return show(turn);
  });
  scrollTo(replies.at(-1));
}

function show(turn) {
  const messages = tutorMessages(turn);
  $("log").append(...messages);
  showProgress(turn);
  session.next = turn.number + 1;
  return messages[0];
}

async function send(text, typed) {
  const message = studentMessage(text);
  $("log").append(message);
  if (typed) setText("");
  $("thinking").hidden = false;
  scrollTo(message);
  try {
    const sent = call("POST", `sessions/${session.id}/turns`, { text, number: session.next });
    const turn = await sent.finally(() => ($("thinking").hidden = true));
    scrollTo(show(turn));
    if (turn.done) $("again").focus();
    else if (text === "/continue" || matchMedia("(pointer: fine)").matches) $("text").focus();
  } catch (error) {
    message.remove();
    if (typed) setText([text, $("text").value].filter(Boolean).join("\n"));
    if (error.status === 409 && (await resume(session.id))) {
      throw new Error("The conversation had moved on, so I've caught up. Send your message again if it still fits.");
    }
    if (![404, 409, 410].includes(error.status)) throw error;
    leave();
    throw new Error("That conversation is no longer on the server. Please start a new one.");
  }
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

$("start").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(start);
});
$("reply").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = $("text").value.trim();
  if (text) attempt(() => send(text, true));
});
$("text").addEventListener("input", fitText);
$("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    $("reply").requestSubmit();
  }
});
for (const button of document.querySelectorAll("[data-command]")) {
  button.addEventListener("click", () => attempt(() => send(button.dataset.command, false)));
}
$("leave").addEventListener("click", () => $("leaving").showModal());
$("stay").addEventListener("click", () => $("leaving").close());
$("go").addEventListener("click", () =>
  attempt(() => {
    $("leaving").close();
    leave();
  }),
);

attempt(load);
