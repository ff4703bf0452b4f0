// Laying out a form from the server's description of its fields. Each field's element has its path in `data-path`.

import { send, tell } from "../server.js";
import { newKey } from "./draft.js";

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

export const button = (text, onclick, className = "small") => element("button", { type: "button", className, onclick }, text);
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

function iconButton(symbol, label, onclick, disabled = false) {
  const made = Object.assign(button("", onclick, "tool"), { disabled, title: label });
  made.setAttribute("aria-label", label);
  made.dataset.tool = symbol;
  made.innerHTML = `<svg class="icon" aria-hidden="true"><use href="${new URL("../icons.svg", import.meta.url)}#${symbol}"/></svg>`;
  return made;
}

function at(path, made) {
  made.dataset.path = path.join("/");
  return made;
}

export function fit(box) {
  if (!box.offsetParent) return;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

export function hasText(value) {
  if (value && typeof value === "object") return Object.entries(value).some(([name, inner]) => name !== "_key" && hasText(inner));
  return Boolean(value);
}

export class Form {
  #unfolded = new Set();

  /** `redraw` is given the path of the field that should then have the focus. */
  constructor(draft, redraw) {
    Object.assign(this, { draft, redraw });
  }

  fields(fields, path) {
    const [plain, more] = [false, true].map((isMore) => fields.filter((field) => field.more === isMore));
    const made = plain.map((field) => this.#field(field, [...path, field.name]));
    return more.length ? [...made, this.#more(more, path)] : made;
  }

  /** Buttons that move or remove one item of the list at `path`. */
  tools(path, key, name, canMove = true) {
    const items = () => this.draft.get(path) ?? [];
    const place = items().findIndex((item) => item._key === key);
    const others = () => items().filter((item) => item._key !== key);
    const put = (item, to, tool) => {
      this.draft.set(path, others().toSpliced(to, 0, item));
      this.redraw([...path, key], tool);
    };
    const remove = () => {
      const item = items()[place];
      this.draft.set(path, others());
      this.redraw(path);
      const undo = () => {
        if (this.draft.get(path.slice(0, -1))) put(item, place);
        tell("Put back.");
      };
      if (hasText(item)) tell(`Removed ${name}.`, button("Undo", undo));
    };
    const moves = [
      iconButton("earlier", `Move ${name} up`, () => put(items()[place], place - 1, "earlier"), place === 0),
      iconButton("later", `Move ${name} down`, () => put(items()[place], place + 1, "later"), place === items().length - 1),
    ];
    return element("div", { className: "tools" }, canMove && items().length > 1 ? moves : [], iconButton("remove", `Remove ${name}`, remove));
  }

  #more(fields, path) {
    const used = fields.filter((field) => field.name !== "id" && hasText(this.draft.get([...path, field.name])));
    const summary = used.length ? `More: ${used.map((field) => field.label.toLowerCase()).join(", ")}` : "More";
    return this.#folded(summary, path, fields.map((field) => this.#field(field, [...path, field.name])));
  }

  #folded(summary, path, inside) {
    const name = path.join("/");
    const content = element("div", { className: "stack" }, inside);
    const details = element("details", { className: "more", open: this.#unfolded.has(name) }, element("summary", {}, summary), content);
    details.ontoggle = () => {
      this.#unfolded[details.open ? "add" : "delete"](name);
      details.querySelectorAll("textarea").forEach(fit);
    };
    return details;
  }

  #field(field, path) {
    const value = this.draft.get(path);
    if (field.when.length && !field.when.includes(this.draft.get([...path.slice(0, -1), "kind"])) && !hasText(value)) return null;
    const help = field.help && element("small", {}, field.help);
    const labelled = (control) => element("div", {}, element("label", { className: "field" }, element("span", {}, field.label), help, control));
    const grouped = (...inside) => element("fieldset", { className: `field ${field.kind}` }, element("legend", {}, field.label), help, ...inside);
    const makers = {
      text: () => labelled(this.#textBox(value, (text) => this.draft.set(path, text))),
      short: () => labelled(element("input", { className: "short", value: value ?? "", oninput: ({ target }) => this.draft.set(path, target.value) })),
      choice: () => labelled(this.#choice(field.choices, path)),
      earlier: () => this.#earlier(path, labelled),
      tick: () => this.#tick(field, path),
      texts: () => grouped(this.#texts(field, path)),
      object: () => element("div", { className: "stack" }, this.fields(field.fields, path)),
      list: () => (field.folded ? this.#folded(`${field.label} (${value?.length ?? 0})`, path, this.#list(field, path)) : grouped(...this.#list(field, path))),
      picture: () => grouped(...this.#files(field, path)),
      file: () => grouped(...this.#files(field, path)),
      files: () => grouped(...this.#files(field, path)),
    };
    const made = makers[field.kind]();
    return made && at(path, made);
  }

  #textBox(value, store) {
    const oninput = ({ target }) => {
      store(target.value);
      fit(target);
    };
    return element("textarea", { rows: 1, value: value ?? "", oninput });
  }

  #choice(choices, path, before = () => {}) {
    const chosen = this.draft.get(path) ?? "";
    const options = Object.entries({ [chosen]: chosen, ...choices }).sort(([a], [b]) => Object.keys(choices).indexOf(a) - Object.keys(choices).indexOf(b));
    const onchange = ({ target }) => {
      before(target.value);
      this.draft.set(path, target.value);
      this.redraw(path);
    };
    return element("select", { onchange }, options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  }

  /** A choice among the items that come before this one. One that has no id yet is given its key as one. */
  #earlier(path, labelled) {
    const [list, key] = [path.slice(0, -2), path.at(-2)];
    const items = this.draft.get(list);
    const before = items.slice(0, items.findIndex((item) => item._key === key));
    if (!before.length && !this.draft.get(path)) return null;
    const choices = { "": "It stands alone", ...Object.fromEntries(before.map((item) => [item.id || `idea-${item._key}`, item.text ?? ""])) };
    const name = (id) => before.filter((item) => id === `idea-${item._key}`).forEach((item) => this.draft.set([...list, item._key, "id"], id));
    return labelled(this.#choice(choices, path, name));
  }

  #tick(field, path) {
    const onchange = ({ target }) => this.draft.set(path, target.checked);
    const box = element("input", { type: "checkbox", checked: Boolean(this.draft.get(path)), onchange });
    return element("div", {}, element("label", { className: "tick" }, box, field.label));
  }

  /** A box for each text, and always an empty one at the end. */
  #texts(field, path) {
    const boxes = element("div", { className: "boxes" });
    const store = () => {
      this.draft.set(path, [...boxes.children].map((box) => box.value).filter(Boolean));
      if (boxes.lastChild.value) add("");
    };
    const add = (text) => {
      const box = Object.assign(this.#textBox(text, store), { placeholder: boxes.children.length ? "Add another" : "" });
      box.setAttribute("aria-label", `${field.label}, ${boxes.children.length + 1}`);
      boxes.append(box);
    };
    [...(this.draft.get(path) ?? []), ""].forEach(add);
    return boxes;
  }

  #list(field, path) {
    const isMapping = field.fields.some((one) => one.name === "value");
    const items = (this.draft.get(path) ?? []).map(({ _key }, place) => {
      const name = `${field.noun} ${place + 1}`;
      const head = element("div", { className: "item-head" }, element("b", {}, capitalised(name)), this.tools(path, _key, name, !isMapping));
      const item = element("div", { className: `item ${field.name}` }, head, this.fields(field.fields, [...path, _key]));
      item.setAttribute("role", "group");
      item.setAttribute("aria-label", capitalised(name));
      return at([...path, _key], item);
    });
    const add = () => {
      const _key = newKey();
      this.draft.set(path, [...(this.draft.get(path) ?? []), { _key }]);
      this.redraw([...path, _key]);
    };
    return [...items, button(`+ Add ${/^[aeiou]/.test(field.noun) ? "an" : "a"} ${field.noun}`, add, "small plain add")];
  }

  #files(field, path) {
    const isSeveral = field.kind === "files";
    const names = () => [this.draft.get(path) ?? []].flat();
    const store = (kept) => {
      this.draft.set(path, isSeveral ? [...new Set(kept)] : (kept.at(-1) ?? ""));
      this.redraw(path);
    };
    const shown = names().map((name) => {
      const address = `${this.draft.address}/files/${encodeURIComponent(name)}`;
      const picture = field.kind === "picture" && element("img", { src: address, alt: "" });
      const remove = iconButton("remove", `Remove ${name}`, () => store(names().filter((one) => one !== name)));
      return element("div", { className: "attached" }, picture, element("a", { href: address }, name), remove);
    });
    const onchange = async ({ target }) => {
      for (const file of [...target.files]) {
        const data = new FormData();
        data.append("file", file);
        try {
          const stored = await (await send(`${this.draft.address}/files/${field.name}`, data)).json();
          store([...names(), stored]);
        } catch (error) {
          tell(error.message);
        }
      }
    };
    const input = element("input", { type: "file", multiple: isSeveral, accept: field.kind === "picture" ? "image/*" : "", onchange });
    input.setAttribute("aria-label", `Upload: ${field.label}`);
    return [...shown, input];
  }
}
