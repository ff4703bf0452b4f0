// Drawing a student's lessons and results.

import { $, counted, element, resultLine } from "./view.js";

export function nextStep({ unfinished, left, questions, to_revise }) {
  if (unfinished) return "Carry on";
  if (left === questions) return "Start";
  return left ? "Next questions" : to_revise ? "Revise" : "Practise again";
}

export function showHome(me, choose) {
  $("cards").replaceChildren(...me.lessons.map((lesson) => card(lesson, choose)));
}

function card(lesson, choose) {
  const { title, description, mark, results, curriculum, assignment } = lesson;
  const isUrgent = lesson.unfinished || lesson.to_revise || (assignment && lesson.left);
  const button = element("button", isUrgent ? "primary" : "", nextStep(lesson), element("span", "unseen", `: ${title}`));
  button.addEventListener("click", () => choose(assignment ? { assignment } : { curriculum }));
  const about = element("div", "about", element("h3", "", title), element("p", "muted", facts(lesson).join(" · ")));
  if (description && !mark) about.append(element("p", "muted", description));
  const made = element("li", "card", element("div", "row", about, button));
  if (results.length) {
    made.append(element("details", "", element("summary", "", "My results"), ...results.map(resultLine)));
  }
  return made;
}

function facts({ mark, questions, due, to_revise }) {
  const day = due && new Date(`${due}T12:00`).toLocaleDateString([], { weekday: "short", day: "numeric", month: "short" });
  return [
    mark ? `Mark ${mark.percent}%, with ${mark.done} of ${mark.questions} done` : counted(questions, "question"),
    to_revise && `${to_revise} to revise`,
    due && `Due ${day}`,
  ].filter(Boolean);
}
