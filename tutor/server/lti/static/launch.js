// A launch counts only in the browser that began its login; otherwise someone could sign you in under their own name.
// A frame may get no cookies, so the login is noted in the tab's storage. Some browsers deny a frame that too. Only
// then is it noted in the frame's name, which also outlasts the trip to the course site, but which other sites can set.

const main = document.querySelector("main");
const onward = document.getElementById("onward");

function noteLogin(state) {
  const note = `tutor-login-${state};`;
  try {
    sessionStorage.setItem(note, "begun");
  } catch {
    window.name += note;
  }
}

function beganHere(state) {
  const note = `tutor-login-${state};`;
  try {
    const found = sessionStorage.getItem(note) !== null;
    sessionStorage.removeItem(note);
    return found;
  } catch {
    const found = window.name.includes(note);
    window.name = window.name.replace(note, "");
    return found;
  }
}

if (onward?.dataset.login) noteLogin(onward.dataset.login);

if (!main.dataset.state || beganHere(main.dataset.state)) {
  main.hidden = false;
  if (onward) location.replace(onward.href);
} else {
  main.remove();
  document.getElementById("refused").hidden = false;
}

document.getElementById("chosen")?.submit();

if (document.getElementById("registered")) {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}

for (const button of document.querySelectorAll("[data-untick]")) {
  button.addEventListener("click", () => {
    for (const box of button.form.querySelectorAll("[type=checkbox]")) box.checked = false;
  });
}
