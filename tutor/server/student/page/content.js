// A move's formulas, code and picture. Elements are built one by one, so no text is ever read as HTML.

const MATHML = "http://www.w3.org/1998/Math/MathML";

function build(node) {
  if (typeof node === "string") return node;
  const isCode = node.tag === "code" || node.tag === "pre";
  const made = isCode ? document.createElement(node.tag) : document.createElementNS(MATHML, node.tag);
  for (const [name, value] of Object.entries(node.attributes)) made.setAttribute(name, value);
  if (node.tag === "pre") made.tabIndex = 0; // so that a keyboard can scroll it
  made.append(...node.children.map(build));
  return made;
}

export const words = (move) => (move.nodes ?? [move.text]).map(build);

// The description takes the place of a picture that cannot be loaded.
export function figure({ picture }, onload) {
  if (!picture) return [];
  const frame = document.createElement("figure");
  const onerror = () => frame.replaceChildren(`(Picture: ${picture.description})`);
  frame.append(Object.assign(new Image(), { src: `api/pictures/${picture.key}`, alt: picture.description, onload, onerror }));
  return [frame];
}
