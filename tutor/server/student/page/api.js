// The server's API.

import { identity } from "./identity.js";

const TRIES = 2;
const PATIENCE_MS = 6000;
const FIRST_CHECK_MS = 2000;
const UNREACHABLE = "I can't reach the server. Nothing that you typed is lost: check your connection and try again.";

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

async function request(method, path, body, signal, key = identity.key) {
  const headers = { "Content-Type": "application/json", ...(key && { "X-Student-Key": key }) };
  const response = await fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body), signal });
  if (response.ok) return response.status === 204 ? null : response.json();
  const refused = await response.json().catch(() => ({}));
  throw new Refusal(response.status, refused.error?.message ?? "The server refused that. Try something shorter.");
}

async function retried(send, tries) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await send();
    } catch (error) {
      if (error instanceof Refusal && error.status <= 500) throw error;
      if (attempt === tries) throw new Refusal(0, UNREACHABLE);
      await pause(400);
    }
  }
}

export const call = (method, path, body, key) =>
  retried(() => request(method, path, body, AbortSignal.timeout(2 * PATIENCE_MS), key), method === "GET" ? TRIES : 1);

// A turn carries its number, so it is safe to repeat. It waits for as long as the server says that it is in the
// queue, and `onWait` hears how many are ahead.
export async function sendTurn(session, turn, onWait, key) {
  const giveUp = new AbortController();
  let waiting = true;
  (async () => {
    for (let silences = 0; silences < TRIES; ) {
      await pause(FIRST_CHECK_MS);
      if (!waiting) return;
      if (silences) onWait(0);
      const asked = request("GET", `sessions/${session}/wait`, null, AbortSignal.timeout(PATIENCE_MS));
      const slow = setTimeout(() => waiting && onWait(0), FIRST_CHECK_MS);
      const wait = await asked.catch(() => null);
      clearTimeout(slow);
      silences = wait ? 0 : silences + 1;
      if (wait && waiting) onWait(wait.ahead);
    }
    giveUp.abort();
  })();
  try {
    return await retried(() => request("POST", `sessions/${session}/turns`, turn, giveUp.signal, key), TRIES);
  } finally {
    waiting = false;
  }
}
