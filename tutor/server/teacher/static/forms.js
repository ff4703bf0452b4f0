// Forms are sent from here, so that a refusal appears inside the form and nothing that was typed is lost.

import { send } from "./server.js";

function confirmed(question, button) {
  const dialog = document.getElementById("confirm");
  dialog.querySelector("p").textContent = question;
  dialog.querySelector('[value="yes"]').textContent = button.firstChild.textContent;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

function follow(address) {
  const next = new URL(address, location.href);
  if (next.pathname !== location.pathname || next.search !== location.search) return location.assign(next);
  history.replaceState(null, "", next.hash ? next : location.href);
  location.reload(); // it keeps the place on the page
}

/** An element with `data-append` grows, and one with `data-sets` in the answer fills that field of the form. */
function place(html, form) {
  const target = document.getElementById(form.dataset.into);
  form.reset();
  if ("append" in target.dataset) {
    target.insertAdjacentHTML("beforeend", html);
    form.querySelector("[autofocus]").focus({ preventScroll: true });
    window.scrollTo(0, document.body.scrollHeight);
  } else {
    target.innerHTML = html;
    target.focus();
  }
  for (const carrier of target.querySelectorAll("[data-sets]")) {
    form.elements[carrier.dataset.sets].value = carrier.textContent;
    carrier.remove();
  }
}

function refuse(form, message) {
  const refusal = Object.assign(document.createElement("p"), { className: "note alarm refusal", textContent: message });
  refusal.setAttribute("role", "alert");
  form.append(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

export async function submit(form, submitter) {
  if (form.getAttribute("aria-busy")) return;
  if (form.dataset.confirm && !(await confirmed(form.dataset.confirm, submitter))) return;
  const data = new FormData(form);
  if (submitter?.name) data.append(submitter.name, submitter.value);
  for (const input of form.querySelectorAll('[type="file"]')) if (!input.files.length) data.delete(input.name);
  form.querySelector(".refusal")?.remove();
  form.setAttribute("aria-busy", "true");
  try {
    const response = await send(submitter?.getAttribute("formaction") ?? form.action, data);
    if (response.headers.has("Location")) return follow(response.headers.get("Location"));
    place(await response.text(), form);
  } catch (error) {
    refuse(form, error.message);
  }
  form.removeAttribute("aria-busy");
}
