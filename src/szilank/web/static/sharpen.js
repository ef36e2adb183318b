// Figures that get sharper are asked for again until the table says that they are done.
"use strict";

const SHARPEN_MS = 500;

// `onReply` is told whether an answer came. With `idleMs`, settled figures are asked for too.
function keepSharpening(part, address, { wanted = () => true, onReply = () => {}, idleMs = 0 } = {}) {
  let timer = 0, asked = 0;
  async function again() {
    clearTimeout(timer);
    const own = ++asked, reply = await fetch(address()).catch(() => null), text = reply?.ok && (await reply.text());
    if (own !== asked || !wanted()) return;
    const buttons = [...part.querySelectorAll("li button")];
    if (text) patch(part, Object.assign(document.createElement("template"), { innerHTML: text }).content, []).forEach((added) => htmx.process(added));
    part.querySelectorAll("li button").forEach((button, n) => buttons[n] && buttons[n] !== button && (button.movedAt = performance.now()));
    onReply(!!text);
    const pause = !reply || (text && part.querySelector("[data-working=yes]")) ? SHARPEN_MS : idleMs;
    if (pause) timer = setTimeout(again, pause);
  }
  again();
  return again;
}

// A button that has just taken another's place does not take the tap that was meant for that one.
document.addEventListener("click", (event) => {
  if (!event.detail || !(event.timeStamp - event.target.movedAt < REACTION_MS)) return;
  event.stopImmediatePropagation();
}, true);

let sharpenDialog = null;
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const part = dialog?.contains(detail.target) && dialog.querySelector("[data-sharpens]");
  if (!part) return;
  if (detail.target !== dialog) return sharpenDialog(); // the list keeps its place and the focus
  sharpenDialog = keepSharpening(part, () => part.dataset.sharpens, { wanted: () => dialog.open && part.isConnected });
});
