// Figures that get sharper are asked for again until the table says that they are done.
"use strict";

const SHARPEN_MS = 500;

function keepSharpening(part, address, wanted = () => true) {
  let timer = 0, asked = 0;
  async function again() {
    clearTimeout(timer);
    const own = ++asked, reply = await fetch(address()).catch(() => null), text = reply?.ok && (await reply.text());
    if (own !== asked || !wanted()) return;
    if (text) patch(part, Object.assign(document.createElement("template"), { innerHTML: text }).content, []).forEach((added) => htmx.process(added));
    if (!reply || (text && part.querySelector("[data-working=yes]"))) timer = setTimeout(again, SHARPEN_MS);
  }
  again();
  return again;
}

const danger = $("#danger");
if (danger) {
  let group = null;
  const query = () => new URLSearchParams([...new FormData($("#starting")), ...(group === null ? [] : [["group", group]])]);
  const again = keepSharpening(danger, () => `${danger.dataset.address}?${query()}`);
  $("#starting").addEventListener("change", again); // the rest that the party takes first
  danger.addEventListener("change", ({ target }) => ((group = target.value), again()));
  danger.addEventListener("click", () => (group = $("#varied")?.value ?? group)); // or the chart would go to the most numerous
  $("#prepared").addEventListener("htmx:afterSettle", again);
}

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const part = detail.target === dialog && $("#suggestion");
  if (part) keepSharpening(part, () => part.dataset.address, () => dialog.open && part.isConnected);
});
