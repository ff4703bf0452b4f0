// What every page does: notices, local times, small buttons, and keeping parts of itself up to date.

import "./forms.js"; // early.js needs it, and the connection may be gone by then
import { pause, send, tell } from "./server.js";

const BANNER_SECONDS = 15;
const DAY = { day: "numeric", month: "short", year: "numeric" };
const CLOCK = { hour: "numeric", minute: "2-digit" };

function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time[data-show]")) {
    const at = new Date(time.dateTime.length > 10 ? time.dateTime : `${time.dateTime}T12:00`);
    const isToday = at.toDateString() === new Date().toDateString();
    const parts = { day: DAY, full: { ...DAY, ...CLOCK }, moment: isToday ? CLOCK : { ...DAY, ...CLOCK } };
    time.textContent = at.toLocaleString(undefined, parts[time.dataset.show]);
  }
}

/** A region with `data-refresh` is fetched again after that many seconds, until it comes back without it. */
async function keepFresh(region) {
  while (region.dataset.refresh) {
    await pause(region.dataset.refresh);
    if (document.hidden || document.getElementById("refreshing")?.checked === false) continue;
    try {
      const page = new DOMParser().parseFromString(await (await send(location.href)).text(), "text/html");
      const fresh = page.getElementById(region.id);
      showLocalTimes(fresh);
      if (fresh.outerHTML === region.outerHTML) continue;
      const focused = region.contains(document.activeElement) && document.activeElement.pathname;
      region.replaceWith(fresh);
      region = fresh;
      [...region.querySelectorAll("a")].find((link) => link.pathname === focused)?.focus({ preventScroll: true });
    } catch (error) {
      tell(`This page is not up to date. ${error.message}`);
    }
  }
}

/** It goes on in a hidden tab, whose title then shows that something is waiting. */
async function watchForDistress(banner) {
  const title = document.title;
  for (;;) {
    document.title = banner.firstElementChild ? `(!) ${title}` : title;
    await pause(BANNER_SECONDS);
    try {
      const fresh = document.createElement("div");
      fresh.innerHTML = await (await send(banner.dataset.from)).text();
      if (fresh.textContent.trim() !== banner.textContent.trim()) banner.replaceChildren(...fresh.childNodes);
    } catch (error) {
      tell(error.message);
    }
  }
}

async function copy(source) {
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  // Over plain http there is no clipboard object.
  if (navigator.clipboard) await navigator.clipboard.writeText(source.value ?? source.textContent);
  else document.execCommand("copy");
  tell("Copied.");
}

function unfoldNamedTurn() {
  const turn = document.getElementById(location.hash.slice(1));
  turn?.querySelector(".why")?.setAttribute("open", "");
}

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target) && !target.closest("a");
  const button = target.closest("button");
  const asked = button?.dataset ?? {};
  if ("print" in asked) window.print();
  if ("copy" in asked) copy(document.getElementById(asked.copy));
  if ("unfold" in asked) for (const why of document.querySelectorAll(".why")) why.open = true;
  if ("tick" in asked) for (const box of button.closest("fieldset").querySelectorAll("input")) box.checked = asked.tick === "all";
});
document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector(".menu[open]");
  if (menu) Object.assign(menu, { open: false }).firstElementChild.focus();
});
window.addEventListener("pageshow", () => document.querySelector("[aria-busy]")?.removeAttribute("aria-busy"));

showLocalTimes(document);
unfoldNamedTurn();
const { text } = document.getElementById("notice").dataset;
if (text) tell(text);
document.querySelectorAll("[data-refresh]").forEach(keepFresh);
document.querySelectorAll("#banner").forEach(watchForDistress);
