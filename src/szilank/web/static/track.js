// The four columns of the character sheet, each under its name and its penalty to TÉ.
// Drawn here because the boxes would be most of a board's HTML, and they seldom change.
"use strict";

const MOST_BOXES = 15; // in a column; more are shown as a count

customElements.define("wound-track", class extends HTMLElement {
  static observedAttributes = ["boxes"];

  connectedCallback() {
    if (this.shadowRoot) return;
    this.attachShadow({ mode: "open" });
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    if (!this.shadowRoot) return;
    const parts = this.getAttribute("boxes").split(" / ").map((part) => part.split(" ").map(Number));
    const [columns, pain, [wounds, stun]] = parts, marked = wounds + stun;
    const mark = (n) => (n < wounds ? "wound" : n < marked ? "stun" : "");
    const box = (n) => `<i class="${mark(n)}" part="box ${mark(n)}"></i>`;
    let end = 0;
    this.shadowRoot.innerHTML = columns.map((size, column) => {
      const start = end;
      end += size;
      const boxes = size > MOST_BOXES
        ? `${Math.min(size, Math.max(0, marked - start))}/${size}`
        : Array.from({ length: size }, (_, n) => box(start + n)).join("");
      const penalty = pain[column] ? `<span>−${pain[column]}</span>` : "";
      const reached = start < marked && marked <= end ? "reached" : "";
      return `<div part="column ${column ? "later" : ""}"><div part="head ${reached}">S${column + 1}${penalty}</div>` +
        `<div part="boxes">${boxes}</div></div>`;
    }).join("");
  }
});
