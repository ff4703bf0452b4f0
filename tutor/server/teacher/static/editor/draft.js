// The draft as this page holds it, and saving it. The server joins our edits with anyone else's.

import { pause, send } from "../server.js";

const TYPING_SECONDS = 0.7;
const RETRY_SECONDS = 4;
const LOOK_SECONDS = 8; // for other people's edits

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
export const fingerprint = (value) => JSON.stringify(value, sorted);
export const newKey = () => Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const step = (holder, name) => (Array.isArray(holder) ? holder.find((item) => item._key === name) : holder?.[name]);

/** Events: "status" whenever anything below changes, and "replaced" when the content has others' edits in it. */
export class Draft extends EventTarget {
  #base; // what the content was made from
  #settled = [];
  #saving = null;
  #timer;
  failure = "";

  constructor(address, state) {
    super();
    this.address = address;
    Object.assign(this, state);
    this.#base = structuredClone(state.content);
    // Edits that an earlier page could not save.
    const kept = JSON.parse(localStorage.getItem(address));
    if (kept) [this.#base, this.content] = [kept.base, kept.content];
    this.#watch();
  }

  get isSaved() {
    return !this.#settled.length && fingerprint(this.content) === fingerprint(this.#base);
  }

  /** A path is the field names and item keys that lead to a value. */
  get(path) {
    return path.reduce(step, this.content);
  }

  set(path, value) {
    const holder = path.slice(0, -1).reduce((outer, name) => step(outer, name) ?? (outer[name] = {}), this.content);
    if (value === "" || value === false) delete holder[path.at(-1)];
    else holder[path.at(-1)] = value;
    this.#edited();
  }

  settle(clash) {
    this.#settled.push(clash.id);
    this.clashes = this.clashes.filter((one) => one !== clash);
    this.#edited();
  }

  /** Whether all is saved in the end. */
  async save() {
    clearTimeout(this.#timer);
    do await (this.#saving ??= this.#send().finally(() => (this.#saving = null)));
    while (!this.isSaved && !this.failure);
    return !this.failure;
  }

  #edited() {
    this.#keep();
    this.#later(TYPING_SECONDS);
  }

  #later(seconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), seconds * 1000);
  }

  #keep() {
    try {
      if (this.isSaved) localStorage.removeItem(this.address);
      else localStorage.setItem(this.address, JSON.stringify({ base: this.#base, content: this.content }));
    } catch {
      // The browser's storage is full. The page still warns before it is closed.
    }
    this.dispatchEvent(new Event("status"));
  }

  async #send() {
    const [content, settled, onlyLooking] = [structuredClone(this.content), [...this.#settled], this.isSaved];
    try {
      const response = await send(`${this.address}/content`, onlyLooking ? undefined : { base: this.#base, content, settled });
      this.#settled = this.#settled.filter((id) => !settled.includes(id));
      this.#take(await response.json(), content);
      this.failure = "";
    } catch (error) {
      this.failure = error.message;
      this.#later(RETRY_SECONDS);
    }
    this.#keep();
  }

  /** If the teacher has typed since, their content stays, and the next save joins it with the server's. */
  #take({ content, clashes, ...rest }, sent) {
    Object.assign(this, rest, { clashes: clashes.filter((one) => !this.#settled.includes(one.id)) });
    this.#base = sent;
    if (fingerprint(this.content) === fingerprint(sent) && fingerprint(content) !== fingerprint(sent)) {
      [this.content, this.#base] = [content, structuredClone(content)];
      this.dispatchEvent(new Event("replaced"));
    }
  }

  async #watch() {
    if (!this.isSaved) await this.save();
    for (;;) {
      await pause(LOOK_SECONDS);
      if (!document.hidden && this.isSaved) await this.save();
    }
  }
}
