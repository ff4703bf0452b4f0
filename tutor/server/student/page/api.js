// The server's API, and where this browser keeps its session.

const TRIES = 3;
const PATIENCE_MS = 30000;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// Every request is safe to repeat, since a turn carries its number.
export async function call(method, path, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(method, path, body);
    } catch (error) {
      if (error instanceof Refusal && error.status <= 500) throw error;
      if (attempt === TRIES) throw new Refusal(0, "I can't reach the server. Check your connection and try again.");
      await new Promise((wake) => setTimeout(wake, 400 * attempt));
    }
  }
}

async function request(method, path, body) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response.json();
  const refused = await response.json().catch(() => ({}));
  throw new Refusal(response.status, refused.error?.message ?? "The server refused that. Try something shorter.");
}

// One place for each link, so that two lessons in one course page stay apart. It lasts as long as the tab, unless
// the student says that the device is theirs: on a shared one, the next person must not find it.
const KEY = `tutor${location.pathname}${location.search}`;

function inStorage(name, use) {
  try {
    return use(window[name]);
  } catch {
    return null; // a browser may deny storage to an embedded page; the lesson works without it
  }
}

const STORAGES = ["sessionStorage", "localStorage"];

export const place = {
  find: () => STORAGES.map((name) => inStorage(name, (storage) => storage.getItem(KEY))).find(Boolean),
  keep: (id, lasting) => inStorage(lasting ? "localStorage" : "sessionStorage", (storage) => storage.setItem(KEY, id)),
  forget: () => STORAGES.forEach((name) => inStorage(name, (storage) => storage.removeItem(KEY))),
};
