// The one dialog of a page: opening it, and closing it without losing what was typed.
"use strict";

const dialog = $("#dialog");

// Safari has had dialogs only since 15.4.
if (dialog && !dialog.showModal) {
  dialog.classList.add("plain");
  Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open") });
  dialog.showModal = () => dialog.setAttribute("open", "");
  dialog.close = () => {
    dialog.removeAttribute("open");
    dialog.dispatchEvent(new Event("close"));
  };
}

// A step's form is quickly filled in again, so only those that are marked ask first.
const unsaved = () => dialog?.open && holdsTyping(dialog) && dialog.querySelector("[data-keeps]");
const mayClose = () => !unsaved() || confirm(document.body.dataset.discard);

function showDialog() {
  if (!dialog.open) dialog.showModal();
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("header + * button");
  if (!dialog.contains(document.activeElement) || "close" in document.activeElement.dataset) first?.focus();
  dialog.scrollTop = 0;
  if (document.activeElement.matches("input")) document.activeElement.select();
}

dialog?.addEventListener("cancel", (event) => mayClose() || event.preventDefault());
// A browser lets only every other "cancel" be refused.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented || !unsaved()) return;
  event.preventDefault();
  if (mayClose()) dialog.close();
});
dialog?.addEventListener("mousedown", ({ target, clientX: x, clientY: y, detail }) => {
  const box = dialog.getBoundingClientRect();
  const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
  if (target === dialog && outside && detail < 2 && !holdsTyping(dialog)) dialog.close();
});
addEventListener("beforeunload", (event) => unsaved() && !leaving && event.preventDefault());
