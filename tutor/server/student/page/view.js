// Drawing the conversation. Everybody's words go in as text, never as markup.

import { figure, words } from "./content.js";

export const $ = (id) => document.getElementById(id);

const COMMANDS = new Map([
  ["/hint", "Give me a hint, please."],
  ["/skip", "Skip this question."],
  ["/quit", "I'd like to finish."],
  ["/continue", "Let's go on."],
]);
const REQUESTS = ["pump", "hint", "prompt"];
const STANDS_ALONE = ["question", "summary", "support", "report"];

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function message(className, speaker, ...children) {
  return element("div", `message ${className}`, element("span", "unseen", `${speaker}: `), ...children);
}

export function studentMessage(text) {
  return message("student", "You", COMMANDS.get(text) ?? text);
}

export function tutorMessages({ moves, feedback, progress }) {
  const groups = [];
  for (const move of moves) {
    const last = groups.at(-1);
    if (last && (last.kind === move.kind || ![last.kind, move.kind].some((kind) => STANDS_ALONE.includes(kind)))) {
      last.moves.push(move);
    } else {
      groups.push({ kind: move.kind, moves: [move] });
    }
  }
  return groups.map(({ kind, moves }) => {
    if (kind === "report") return message("tutor report", "Tutor", ...report(moves[0].text), $("scoring").cloneNode(true).lastElementChild);
    const label = kind === "question" ? [element("small", "", questionName(progress), " ")] : [];
    const said = moves.flatMap((move) => [element("span", tone(move, feedback), ...words(move)), ...figure(move, scrollToLatest), " "]);
    return message(`tutor ${STANDS_ALONE.includes(kind) ? kind : ""}`, "Tutor", ...label, ...said);
  });
}

function tone(move, feedback) {
  if (move.kind === "feedback" && feedback === "positive") return "praise";
  return REQUESTS.includes(move.kind) ? "request" : "";
}

function questionName({ question, again }) {
  return again ? "A second look" : `Question ${question}`;
}

// A closing word with the mark, then a line for each question.
export function report(text) {
  return text.split("\n").filter(Boolean).map(resultLine);
}

// As "- 70%: Why ...? (after a hint)".
export function resultLine(line) {
  const [, credit, rest] = line.match(/^- (\d+%): (.*)/) ?? [];
  return credit ? element("p", "credit", element("b", "", credit, " "), element("span", "", rest)) : element("p", "", line);
}

export function showProgress({ progress, done }) {
  const { question, questions, settled, stated, parts, again } = progress;
  const finished = done && !parts;
  const behind = finished || again ? question : question - 1 + settled / parts;
  const where = again ? "A second look" : `Question ${question} of ${questions}`;
  const given = parts > 1 ? ` · you gave ${stated} of ${parts} parts` : "";
  $("progress").value = questions ? behind / questions : 1;
  $("place").textContent = finished ? "Sitting complete" : where + given;
  $("reply").hidden = done;
  $("ended").hidden = !done;
}

// To the end, where the thing to answer is; or to the start of the last message if that alone is too long to fit.
export function scrollToLatest() {
  const pane = $("conversation");
  const last = $("log").lastElementChild;
  const lowest = last && $("thinking").hidden ? last.offsetTop - 6 : pane.scrollHeight;
  pane.scrollTop = Math.min(pane.scrollHeight, lowest);
}

// Each part of the page lists the screens on which it appears.
export function showScreen(name, title) {
  document.title = $("title").textContent = title;
  for (const part of document.querySelectorAll("[data-on]")) part.hidden = !part.dataset.on.split(" ").includes(name);
}
