// The student's page: following the link, signing in and out, and moving between screens.

import { call } from "./api.js";
import * as conversation from "./conversation.js";
import { nextStep, showHome } from "./home.js";
import { identity } from "./identity.js";
import { $, report, showScreen } from "./view.js";

const DOUBLE_TAP_MS = 700;
const FAREWELL_MS = 30000;

const link = new URLSearchParams(location.search);
const inLink = (...names) => Object.fromEntries(names.filter((one) => link.has(one)).map((one) => [one, link.get(one)]));
let destination = {}; // where the link leads
let me = null;
let busy = false;

// One thing at a time, with any failure put into words. Buttons stay enabled, so that they keep the focus.
async function attempt(action) {
  if (busy) return;
  busy = true;
  $("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    const isShutOut = error.status === 401 && identity.get("launched");
    if (error.status === 401) forget();
    if (isShutOut) showScreen("none", "Tutor");
    $("problem").textContent = isShutOut ? "Your time here has run out. Open the activity again from your course." : error.message;
  } finally {
    busy = false;
  }
}

async function load() {
  if (!link.has("class")) identity.find();
  const fault = await readLink();
  if (destination.class_id) identity.find(destination.class_id);
  if (identity.key) await readMe();
  const named = link.get("student")?.trim();
  if (me && named && named.toLowerCase() !== me.name.toLowerCase()) {
    identity.putAside();
    me = null;
  }
  if (fault) {
    showScreen("broken", "Tutor");
    throw new Error(`This link is wrong. ${fault} Ask your teacher for the right one.`);
  }
  if (me) await enter();
  else if (named && destination.title && destination.joinable) await join(named);
  else welcome();
}

// Gives what is wrong with the link, if anything is.
async function readLink() {
  try {
    const query = new URLSearchParams(inLink("class", "curriculum", "questions", "assignment"));
    destination = await call("GET", `link?${query}`);
  } catch (error) {
    if (![404, 422].includes(error.status)) throw error;
    return error.message;
  }
}

async function readMe() {
  me = await call("GET", "me");
  $("who").textContent = $("greeting").textContent = me.name;
  for (const place of document.querySelectorAll(".own-code")) place.textContent = me.code;
  $("new-code").hidden = !identity.get("codeIsNew");
  $("code-reminder").hidden = Boolean(identity.get("launched"));
}

function welcome() {
  const { title, class_name, joinable = true } = destination;
  for (const form of document.querySelectorAll("#welcome form")) form.reset();
  $("own-device").checked = false;
  $("student").value = link.get("student") ?? "";
  $("invitation").textContent = [class_name, title].filter(Boolean).join(": ") || "Explain it in your own words";
  $("join").hidden = !joinable;
  showScreen("welcome", "Tutor");
}

async function join(name) {
  await signIn("students", { name, ...inLink("class") }, true);
}

async function signIn(route, given, codeIsNew) {
  const ownDevice = $("own-device").checked;
  const { key, class_id } = await call("POST", route, { ...given, own_device: ownDevice });
  identity.begin({ key, classId: class_id, ownDevice, codeIsNew });
  dropName();
  await readMe();
  if (destination.class_id && destination.class_id !== class_id) {
    await home();
    throw new Error(`That code is from another class than ${destination.class_name}, so these are that class's lessons.`);
  }
  await enter();
}

// A name in the link is good for one student. It must not make another on a reload, or greet the next.
function dropName() {
  if (!link.has("student")) return;
  link.delete("student");
  history.replaceState(null, "", `${location.pathname}?${link}${location.hash}`);
}

async function enter() {
  const linked = destination.title ? inLink("curriculum", "questions", "assignment") : null;
  const left = identity.get("sitting");
  if (left && (!linked || JSON.stringify(linked) === JSON.stringify(left.choice))) {
    try {
      return await show({ ...(await call("GET", `sessions/${left.id}`)), title: left.title }, left.choice);
    } catch (error) {
      if (error.status !== 404) throw error;
    }
  }
  const [only, ...others] = me.lessons;
  const card = linked && !linked.questions && cardFor(linked, linked.curriculum);
  const isAllDone = card && !(card.left || card.to_revise || card.unfinished);
  if (isAllDone) await home(); // question 1 again would look as if their work were lost
  else if (linked) await sit(linked);
  else if (only && !others.length && !only.mark) await sit(only.assignment ? { assignment: only.assignment } : {});
  else await home();
}

function cardFor(choice, curriculum) {
  return me.lessons.find((one) => (choice.assignment ? one.assignment == choice.assignment : one.curriculum === curriculum));
}

async function home() {
  await readMe();
  conversation.close();
  identity.keep({ sitting: null });
  showHome(me, (choice) => attempt(() => sit(choice)));
  showScreen("home", me.class_name ?? "Tutor");
  $("home").focus();
}

async function sit(choice) {
  await show(await call("POST", "me/sitting", choice), choice);
}

async function show(sitting, choice) {
  const { id, title, curriculum } = sitting;
  identity.keep({ sitting: { id, title, curriculum, choice } });
  showScreen("conversation", title);
  conversation.open(sitting);
  const sent = conversation.unanswered(sitting);
  await (sent ? send(sent.text, sent.typed, sent.number) : afterTurn());
}

async function send(text, typed, number) {
  try {
    await conversation.send(text, typed, number);
  } catch (error) {
    if (![404, 410].includes(error.status)) throw error;
    await home();
    throw new Error("That conversation is no longer on the server. Please start a new one.");
  }
  await afterTurn();
}

async function afterTurn() {
  const turn = conversation.lastTurn();
  if (!turn) return;
  if (!turn.done) return matchMedia("(pointer: fine)").matches && $("text").focus();
  $("again").focus();
  await readMe();
  const { curriculum, choice } = identity.get("sitting");
  const card = cardFor(choice, curriculum);
  $("again").textContent = turn.progress.parts ? "Carry on" : card && !choice.questions ? nextStep(card) : "Go on";
}

function forget() {
  identity.forget();
  conversation.close();
  me = null;
  for (const place of document.querySelectorAll(".own-code, #who, #greeting, #cards")) place.replaceChildren();
  welcome();
}

// The page is the next student's before the server is even asked, so a lost connection leaves nothing behind.
async function handOver() {
  const { key } = identity;
  const { name, code } = me;
  const codeIsNew = identity.get("codeIsNew");
  const closing = conversation.quit(key).catch(() => null);
  forget();
  $("farewell-title").textContent = `Your work is saved, ${name}`;
  $("farewell-code").textContent = codeIsNew ? `To go on another time, you need your code: ${code}` : "";
  $("farewell").showModal();
  const timer = setTimeout(() => $("farewell").close(), FAREWELL_MS);
  $("farewell").addEventListener("close", () => clearTimeout(timer), { once: true });
  const [summary] = report((await closing) ?? "");
  if (summary && $("farewell").open) $("farewell-mark").replaceChildren(summary);
  await call("DELETE", "sign-in", null, key).catch(() => {}); // the key is forgotten here, and soon expires there
}

function finish() {
  if (!identity.get("ownDevice") && !identity.get("launched")) return handOver();
  attempt(() => (conversation.lastTurn()?.done === false ? send("/quit") : home()));
}

function onSubmit(id, action) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(action);
  });
}

onSubmit("join", () => join($("student").value));
onSubmit("sign-in", () => signIn("sign-in", { code: $("code").value }, false));
onSubmit("reply", () => $("text").value.trim() && send($("text").value.trim(), true));
for (const button of document.querySelectorAll("[data-command]")) {
  let readyAt = 0; // the reply can come between the two halves of a double tap
  button.addEventListener("click", () => {
    if (performance.now() < readyAt) return;
    readyAt = performance.now() + DOUBLE_TAP_MS;
    attempt(() => send(button.dataset.command, false));
  });
}
$("again").addEventListener("click", () => attempt(() => sit(identity.get("sitting").choice)));
$("lessons").addEventListener("click", () => attempt(home));
$("finish").addEventListener("click", finish);
$("sign-out").addEventListener("click", handOver);
$("noted").addEventListener("click", () => {
  identity.keep({ codeIsNew: false });
  $("new-code").hidden = true;
});
$("farewell").addEventListener("close", () => {
  for (const id of ["farewell-title", "farewell-mark", "farewell-code"]) $(id).replaceChildren();
});

attempt(load);
