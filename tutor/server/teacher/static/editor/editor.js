// The lesson editor: an outline, one part of the lesson at a time, and each message beside its field.

import { pause, send, tell } from "../server.js";
import { Draft, fingerprint, newKey } from "./draft.js";
import { button, element, fit, Form } from "./form.js";

const [editor, outline, sheet] = ["editor", "outline", "sheet"].map((id) => document.getElementById(id));
const data = JSON.parse(document.getElementById("editor-data").textContent);
const draft = new Draft(editor.dataset.at, data.state);
const form = new Form(draft, redraw);
const checked = new Map(); // by a question's key: the fingerprint of what was checked, and its warnings
let shown = location.hash.slice(1) || (draft.content.title ? questions()[0]?._key : "") || ""; // a question's key, or "" for the rest

function questions() {
  return draft.content.questions ?? [];
}

const partOf = (path) => (path[0] === "questions" && draft.get(path.slice(0, 2))?._key) || "";
const isChecked = (question) => checked.get(question._key)?.of === fingerprint(question);

function messages() {
  const warnings = questions().flatMap((question) => checked.get(question._key)?.warnings ?? []);
  return [
    ...draft.problems.map((one) => ({ ...one, kind: "alarm" })),
    ...draft.clashes.map((clash) => ({ path: clash.path, clash, kind: "warn" })),
    ...warnings.filter((one) => draft.get(one.path.slice(0, -1))).map((one) => ({ ...one, kind: "warn" })),
  ];
}

/** The element for a path, or for the nearest thing that holds it. */
function elementAt(path) {
  const found = path.length && sheet.querySelector(`[data-path="${CSS.escape(path.join("/"))}"]`);
  return found || (path.length ? elementAt(path.slice(0, -1)) : sheet.firstElementChild);
}

function unfold(inner) {
  for (let folded = inner.closest("details"); folded; folded = folded.parentElement.closest("details")) folded.open = true;
}

const CONTROLS = "textarea, input, select";

function redraw(path, tool) {
  if (path) shown = path[0] === "questions" && !path[1] ? (questions().at(-1)?._key ?? "") : partOf(path);
  const place = questions().findIndex((question) => question._key === shown);
  if (place < 0) shown = "";
  const own = shown ? ["questions", shown] : [];
  const head = element("div", { className: "item-head" }, element("h2", { tabIndex: -1 }, shown ? `Question ${place + 1}` : "About the lesson"));
  if (shown) head.append(form.tools(["questions"], shown, `question ${place + 1}`));
  const card = element("div", { className: "card stack" }, head, form.fields(shown ? data.form.question : data.form.lesson, own));
  card.dataset.path = own.join("/");
  const scrolled = window.scrollY;
  sheet.replaceChildren(card);
  sheet.querySelectorAll("textarea").forEach(fit);
  showStatus();
  window.scrollTo(0, scrolled);
  history.replaceState(null, "", `#${shown}`);
  document.getElementById("try").search = place > 0 ? `question=${place + 1}` : "";
  if (path) focus(path, tool);
}

function focus(path, tool) {
  const holder = elementAt(path);
  const control = (tool && holder.querySelector(`[data-tool="${tool}"]:enabled`)) || holder.querySelector(":scope > .add, :scope > .stack > .add") || holder.querySelector(CONTROLS);
  unfold(control);
  control.focus();
}

/** Others' edits have come in. The teacher stays where they were. */
function redrawInPlace() {
  const active = document.activeElement;
  const holder = sheet.contains(active) && active.closest("[data-path]");
  const place = holder ? [...holder.querySelectorAll(CONTROLS)].indexOf(active) : -1;
  redraw();
  const again = place >= 0 && elementAt(holder.dataset.path.split("/")).querySelectorAll(CONTROLS)[place];
  if (!again) return;
  again.focus({ preventScroll: true });
  if (active.selectionStart != null) again.setSelectionRange?.(active.selectionStart, active.selectionEnd);
}

function open(key) {
  shown = key;
  redraw();
  sheet.querySelector("h2").focus();
}

function addQuestion() {
  const _key = newKey();
  draft.set(["questions"], [...questions(), { _key, expectations: [{ _key: newKey() }] }]);
  redraw(["questions", _key]);
}

/** Replace an element's children only if they would differ, so that a click or the focus is not lost. */
function update(holder, children) {
  if (element("div", {}, children.map((child) => child.cloneNode(true))).innerHTML === holder.innerHTML) return;
  const place = [...holder.children].indexOf(document.activeElement);
  holder.replaceChildren(...children);
  holder.children[place]?.focus();
}

function drawOutline(all) {
  const entry = (key, number, text) => {
    const own = all.filter((one) => partOf(one.path) === key);
    const isError = own.some((one) => one.kind === "alarm");
    const count = own.length > 0 && element("span", { className: `pill ${isError ? "stuck" : "quiet"}` }, `${own.length} to ${isError ? "fix" : "check"}`);
    const made = element("button", { type: "button", onclick: () => open(key) }, element("b", {}, number), element("span", { className: "words" }, text), count);
    made.dataset.key = key;
    if (key === shown) made.setAttribute("aria-current", "true");
    return made;
  };
  const waiting = questions().filter((question) => !isChecked(question)).length;
  update(outline, [
    entry("", "About", "the lesson"),
    ...questions().map((question, place) => entry(question._key, place + 1, draft.outline[question._key] || "New question")),
    button("+ Add a question", addQuestion, "plain add"),
    element("small", {}, waiting ? `Checking: ${waiting} to go` : "The tutor has tried out each finished question."),
  ]);
}

function note({ kind, message, clash }) {
  if (!clash) return element("p", { className: `note small ${kind}` }, message);
  const choose = (isTheirs) => {
    if (isTheirs) draft.set(clash.path, clash.value);
    draft.settle(draft.clashes.find((one) => one.id === clash.id));
    redraw(clash.path);
  };
  const canRestore = Boolean(draft.get(clash.path.slice(0, -1)));
  const choices = element("div", { className: "buttons" }, canRestore && button("Use that", () => choose(true)), button("Keep this", () => choose(false)));
  const theirs = element("blockquote", {}, [clash.value].flat().join("\n"));
  return element("div", { className: "note small warn" }, "Someone else changed this at the same time, to:", theirs, choices);
}

function drawMessages(all) {
  const wanted = new Map([...sheet.querySelectorAll(".messages")].map((holder) => [holder.parentElement, []]));
  for (const message of all.filter((one) => partOf(one.path) === shown)) {
    const field = elementAt(message.path);
    wanted.set(field, [...(wanted.get(field) ?? []), message]);
  }
  for (const [field, own] of wanted) {
    let holder = field.querySelector(":scope > .messages");
    if (!holder) {
      holder = element("div", { className: "messages", id: `messages-${newKey()}` });
      const main = field.matches(".item") && field.querySelector(":scope > [data-path]");
      if (main) main.after(holder);
      else field.append(holder);
      unfold(holder);
    }
    update(holder, own.map(note));
    field.querySelector(CONTROLS)?.setAttribute("aria-describedby", holder.id);
    field.querySelector(":scope > label > :is(textarea, input, select)")?.setAttribute("aria-invalid", own.some((one) => one.kind === "alarm"));
  }
}

function showStatus() {
  const all = messages();
  drawOutline(all);
  drawMessages(all);
  const [standing, saving] = ["standing", "saving"].map((id) => document.getElementById(id));
  const isLive = standing.dataset.live === "true";
  standing.textContent = !isLive ? "Draft" : draft.changed ? "Changes not published" : "Published";
  standing.className = `pill ${!isLive ? "" : draft.changed ? "quiet" : "working"}`;
  const failure = draft.failure && `${draft.failure} What you have typed is kept in this browser.`;
  const status = failure || (draft.isSaved ? "All changes are saved." : "Saving…");
  if (saving.textContent !== status) saving.textContent = status;
  saving.className = failure ? "failed" : "";
  if (failure && !draft.isSaved) tell("Your latest changes are not saved yet. They are kept in this browser.");
  document.querySelector("h1").textContent = draft.content.title || "Untitled lesson";
}

/** The checker tries one question at a time, starting with the one on show. */
async function keepChecking() {
  for (;;) {
    const due = questions().filter((question) => !isChecked(question));
    const question = due.find((one) => one._key === shown) ?? due[0];
    if (!question || !draft.isSaved || document.hidden) {
      await pause(1);
      continue;
    }
    const of = fingerprint(question);
    try {
      const warnings = await (await send(`${draft.address}/check`, { question: question._key })).json();
      checked.set(question._key, { of, warnings });
      showStatus();
    } catch (error) {
      checked.set(question._key, { of, warnings: [{ path: ["questions", question._key], message: `This could not be checked. ${error.message}` }] });
      showStatus();
    }
  }
}

/** Publishing, trying and downloading wait until all is saved, and need a lesson with no errors. */
function holdUntilReady(holder) {
  let isReady = false;
  holder.addEventListener("click", async (event) => {
    if (isReady) return;
    event.preventDefault();
    if (!(await draft.save())) return;
    const [problem] = draft.problems;
    if (problem) {
      redraw(problem.path);
      return tell("Put right what is marked in red first.");
    }
    isReady = true;
    (holder.querySelector("button") ?? holder).click();
    isReady = false;
  });
}

draft.addEventListener("status", showStatus);
draft.addEventListener("replaced", redrawInPlace);
document.querySelectorAll("[data-when-ready]").forEach(holdUntilReady);
window.addEventListener("beforeunload", (event) => draft.isSaved || event.preventDefault());
window.addEventListener("resize", () => sheet.querySelectorAll("textarea").forEach(fit));
redraw();
keepChecking();
