// The four columns of the character sheet, each under its name and its penalty to TÉ.
// Drawn here because the boxes would be most of a board's HTML, and they seldom change.
"use strict";

const MOST_BOXES = 15; // in a column; more are shown as a count
const trackStyle = new CSSStyleSheet();
trackStyle.replaceSync(`
  section { padding-bottom: 4px; }
  section + section { border-left: 1px solid var(--line); }
  header { display: flex; justify-content: space-between; padding: 0 4px; line-height: 1.4; }
  header { background: var(--sunk); color: var(--soft); }
  .reached header { background: var(--ink); color: var(--card); font-weight: 700; }
  div { display: flex; flex-wrap: wrap; gap: 1px; padding: 3px 0 0 5px; }
  i { box-sizing: border-box; width: var(--box); height: calc(var(--box) + 2px); }
  i { border: 1px solid var(--edge); }
  .wound { border-color: var(--wound); background: var(--wound); }
  .stun { border-color: var(--stun); }
  .stun { background: linear-gradient(to top right, var(--stun) 50%, transparent 50%); }
`);

customElements.define("wound-track", class extends HTMLElement {
  static observedAttributes = ["boxes"];

  connectedCallback() {
    if (this.shadowRoot) return;
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [trackStyle];
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    if (!this.shadowRoot) return;
    const parts = this.getAttribute("boxes").split(" / ").map((part) => part.split(" ").map(Number));
    const [columns, pain, [wounds, stun]] = parts, marked = wounds + stun;
    const box = (n) => `<i class="${n < wounds ? "wound" : n < marked ? "stun" : ""}"></i>`;
    let end = 0;
    this.shadowRoot.innerHTML = columns.map((size, column) => {
      const start = end;
      end += size;
      const boxes = size > MOST_BOXES
        ? `${Math.min(size, Math.max(0, marked - start))}/${size}`
        : Array.from({ length: size }, (_, n) => box(start + n)).join("");
      const penalty = pain[column] ? `<span>−${pain[column]}</span>` : "";
      return `<section class="${start < marked && marked <= end ? "reached" : ""}">` +
        `<header>S${column + 1}${penalty}</header><div>${boxes}</div></section>`;
    }).join("");
  }
});
