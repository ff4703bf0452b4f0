// Drawing the conversation. Everybody's words go in as text, never as markup.

export const $ = (id) => document.getElementById(id);

const COMMANDS = new Map([
  ["/hint", "Give me a hint, please."],
  ["/skip", "Skip this question."],
  ["/quit", "I'd like to finish."],
  ["/continue", "Let's go on."],
]);
const REQUESTS = ["pump", "hint", "prompt"];
const STANDS_ALONE = ["question", "summary", "support", "report"];

function element(tag, className, ...children) {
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
    if (kind === "report") return message("tutor report", "Tutor", ...report(moves[0].text));
    const label = kind === "question" ? [element("small", "", questionName(progress), " ")] : [];
    const words = moves.flatMap((move) => [element("span", tone(move, feedback), move.text), " "]);
    return message(`tutor ${STANDS_ALONE.includes(kind) ? kind : ""}`, "Tutor", ...label, ...words);
  });
}

function tone(move, feedback) {
  if (move.kind === "feedback" && feedback === "positive") return "praise";
  return REQUESTS.includes(move.kind) ? "request" : "";
}

function questionName({ question, again }) {
  return again ? "A second look" : `Question ${question}`;
}

// A closing word, then a line for each question, as "- 70%: Why ...? (after a hint)".
function report(text) {
  return text.split("\n").filter(Boolean).map((line) => {
    const [, credit, rest] = line.match(/^- (\d+%): (.*)/) ?? [];
    return credit ? element("p", "credit", element("b", "", credit, " "), element("span", "", rest)) : element("p", "", line);
  });
}

export function showProgress({ progress, done }) {
  const { question, questions, settled, parts, again } = progress;
  const finished = done && !parts;
  const behind = finished || again ? question : question - 1 + settled / parts;
  const where = again ? "A second look" : `Question ${question} of ${questions}`;
  $("progress").value = questions ? behind / questions : 1;
  $("place").textContent = finished ? "Lesson complete" : where + (parts > 1 ? ` · ${settled} of ${parts} parts` : "");
  $("again").textContent = finished ? "Try the questions again" : "Carry on";
  $("reply").hidden = done;
  $("ended").hidden = !done;
}

// To the end, or to the start of the newest reply if that is too long to fit.
export function scrollTo(first) {
  const pane = $("conversation");
  pane.scrollTop = Math.min(pane.scrollHeight, first.offsetTop - 12);
}

export function showLessons(lessons) {
  for (const [place, lesson] of lessons.entries()) {
    const choice = $("lesson").content.cloneNode(true);
    Object.assign(choice.querySelector("input"), { value: lesson.name, checked: place === 0 });
    choice.querySelector("b").textContent = lesson.title;
    choice.querySelector("small").textContent = lesson.description;
    $("lessons").append(choice);
  }
}

export function showScreen(title, chatting) {
  document.title = $("title").textContent = title;
  $("welcome").hidden = chatting;
  for (const id of ["conversation", "controls", "leave", "place", "progress"]) $(id).hidden = !chatting;
}
