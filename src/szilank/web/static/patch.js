// Changes only what differs in a new board. Laying all of it out again would take most of a click.
"use strict";

function patch(old, fresh, added) {
  const keyOf = (node) => node.id || (node.nodeName === "LI" ? node.textContent : node.nodeName);
  const spare = new Map();
  for (const node of old.childNodes) {
    spare.get(keyOf(node))?.push(node) ?? spare.set(keyOf(node), [node]);
  }
  const children = [...fresh.childNodes].map((wanted) => {
    const anew = wanted.nodeName === "TEMPLATE"; // its content is not among its children
    const node = anew ? null : spare.get(keyOf(wanted))?.shift();
    if (node?.nodeName !== wanted.nodeName) {
      if (wanted instanceof Element) added.push(wanted);
      return wanted;
    }
    if (!(node instanceof Element)) {
      if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    } else if (!node.isEqualNode(wanted)) {
      // A field that was typed in no longer follows its attribute.
      const value = wanted.getAttribute("value");
      if (node.nodeName === "INPUT" && value !== null && value !== node.getAttribute("value") && node !== document.activeElement) node.value = value;
      for (const name of node.getAttributeNames()) {
        if (!wanted.hasAttribute(name) && !(name === "open" && node.matches("details"))) node.removeAttribute(name);
      }
      for (const { name, value } of wanted.attributes) {
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      }
      patch(node, wanted, added);
    }
    return node;
  });
  const kept = new Set(children);
  for (const node of [...old.childNodes]) if (!kept.has(node)) node.remove();
  let next = old.firstChild;
  for (const node of children) {
    if (node === next) next = next.nextSibling;
    else old.insertBefore(node, next);
  }
  return added;
}

htmx.defineExtension("patch", {
  handleSwap: (_, target, fragment) => ["board", "prepared"].includes(target.id) && patch(target, fragment, []),
});
