// Not a module, so it runs before the page is drawn: on a slow connection, no form is sent without its confirmation.

document.addEventListener("submit", async (event) => {
  if (event.target.method !== "post") return;
  event.preventDefault();
  const { target, submitter } = event;
  (await import("./forms.js")).submit(target, submitter);
});
