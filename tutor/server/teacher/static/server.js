// Talking to the server, and telling the teacher what came of it.

const tokenIn = (page) => page.querySelector('meta[name="form-token"]').content;
let token = tokenIn(document);
let noticeTimer;

/** The response, or an Error whose message can be shown. `body` is FormData, anything else as JSON, or absent for a GET. */
export async function send(address, body) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(address, {
    method: body === undefined ? "GET" : "POST",
    headers: { "X-Form-Token": token, ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Error("The server cannot be reached. Check the connection, and try again.");
  });
  if (response.ok) return response;
  if (response.status === 403 && (await hasNewToken())) return send(address, body);
  const told = await response.json().then((answer) => answer.error.message).catch(() => "");
  const usual = response.status === 413 ? "That is too large. Send less at a time." : "The server could not do that. Try again.";
  throw new Error(told || usual);
}

/** The teacher may have signed in again in another tab. */
async function hasNewToken() {
  const old = token;
  const page = await fetch(new URL("../account", import.meta.url));
  token = tokenIn(new DOMParser().parseFromString(await page.text(), "text/html"));
  return token !== old;
}

/** Show a line at the foot of the page for a while. `button` goes beside it. */
export function tell(text, button) {
  const notice = document.getElementById("notice");
  notice.replaceChildren(text, ...(button ? [button] : []));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), button ? 20_000 : 7000);
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
