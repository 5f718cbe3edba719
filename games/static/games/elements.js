// Users' text reaches a page only through these, as textContent.

export function element(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  if (className) made.className = className;
  return made;
}

export function part(root, name) {
  return root.querySelector(`[data-part="${name}"]`);
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function write(root, name, text) {
  const target = part(root, name);
  if (target && target.textContent !== (text ?? "")) target.textContent = text ?? "";
}

export function copyOf(template) {
  return document.getElementById(template).content.firstElementChild.cloneNode(true);
}
