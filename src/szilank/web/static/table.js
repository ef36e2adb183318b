// Wires buttons and keys to the server, and shows its answers. It knows no rule.
"use strict";

const toast = $("#toast");
const DOUBLE_CLICK_MS = 350;

let leaving = false; // another page is on its way
let lastClick = -Infinity, toastTimer = 0;

function tell(text, seconds = 4 + text.length / 20) {
  (dialog?.open ? dialog : document.body).append(toast);
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), seconds * 1000);
}

function showNotices() {
  if ($("#notices")) tell($("#notices").content.textContent.trim());
}

const ask = (path) => htmx.ajax("GET", `${base}/${path}`, { source: dialog, target: dialog }).catch(() => {});

function press(button) {
  const { do: command, post, open, sheet, lang } = button.dataset;
  if (button.getAttribute("aria-disabled")) {
    tell(button.title);
  } else if (command || post) {
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    sendStep(post ?? "do", command, button.closest("dialog")?.querySelector("[name=state]")?.value);
  } else if (open) {
    ask(open);
  } else if (sheet !== undefined) {
    ask(`sheet?${new URLSearchParams({ name: button.closest("[data-name]").dataset.name, figure: sheet })}`);
  } else if (lang && mayClose()) {
    leaving = !!board;
    document.cookie = `szilank-lang=${lang}; path=/; max-age=31536000; samesite=lax`;
    if (board) location.replace(location.pathname);
    else translatePage();
  } else if ("themeSwitch" in button.dataset) {
    const root = document.documentElement.dataset;
    localStorage.setItem("szilank-theme", (root.theme = root.theme === "dark" ? "light" : "dark"));
  } else if (button.dataset.copy) {
    frameElement.backup[button.dataset.copy]();
  } else if ("again" in button.dataset) {
    const { role, side, hidden } = $("#editor").elements;
    reopen = `editor?${new URLSearchParams({ role: role.value, side: side?.value ?? "", hidden: hidden?.checked ? 1 : "" })}`;
  } else if ("close" in button.dataset && mayClose()) {
    dialog.close();
  }
}

// The page changes between the two halves of a double click, so the second would be a new step.
const isSecondHalf = (event) => event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
// htmx listens on the button itself, so its clicks are stopped on the way down.
document.addEventListener("click", (event) => isSecondHalf(event) && event.target.closest("button[hx-post]") && event.stopPropagation(), true);

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const repeatable = button?.matches("#undo, #redo, [data-step]");
  if (isSecondHalf(event) && !repeatable && (button || event.target === dialog)) return event.preventDefault();
  if (button && isSlip(event, button)) return event.preventDefault();
  lastClick = event.timeStamp;
  if (button) press(button);
  else if (event.target === toast) toast.textContent = "";
});

document.addEventListener("keydown", (event) => {
  const chord = event.ctrlKey || event.metaKey, key = event.key.toLowerCase();
  const typing = event.target.matches(key === "z" ? "input:not(#face), select, textarea" : "input, select, textarea");
  if (event.repeat || event.altKey || dialog?.open || typing) return;
  if (chord && key !== "z" && key !== "y") return;
  const control = $(`[data-key="${CSS.escape(chord && event.shiftKey ? "y" : key)}"]`);
  if (!control) return;
  event.preventDefault();
  control.matches("input") ? control.focus() : press(control);
});

// Enter pressed twice must not start two fights.
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => (leaving ||= !!detail.xhr.getResponseHeader("hx-redirect")));
addEventListener("pageshow", () => (leaving = false));

const formOf = ({ elt }) => (elt.dataset.checks ? $(elt.dataset.checks) : elt.closest("[data-one-form]") ?? elt.closest("form"));

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  const sender = detail.requestConfig, form = formOf(sender);
  if (form && !sender.elt.matches("output")) clearFaults(form, "checks" in sender.elt.dataset);
  sender.elt.classList.remove("outdated");
  if (detail.target === dialog) {
    document.body.append(toast);
    // The last dialog's open <details> would shut its namesake in the new one.
    if (!dialog.open) dialog.replaceChildren();
  }
  if (!isStep(detail)) return;
  toast.textContent = "";
  dialog.close();
});

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target === dialog) {
    showDialog();
  } else if (detail.target?.id === "prepared") {
    for (const search of detail.target.querySelectorAll("[data-filter]")) filter(search);
  } else if (detail.target === board) {
    if ($("#find")?.value) filter($("#find"));
    if (document.activeElement === document.body) $("#now")?.focus({ preventScroll: true });
    if ($("#now")) $("#news").textContent = `${$(".log li").textContent} ${$("#now h2").textContent}`;
    if ($("#board [name=rest]")?.value) htmx.trigger(document.body, "redrawn");
    showNotices();
    noteTurn(detail.requestConfig?.verb === "get");
  }
});

document.addEventListener("htmx:responseError", ({ detail }) => {
  const { elt } = detail.requestConfig, form = formOf(detail.requestConfig), quiet = "checks" in elt.dataset;
  const faults = faultsIn(detail.xhr), homeless = form ? showFaults(form, faults, quiet) : faults;
  elt.classList.toggle("outdated", quiet);
  if (homeless.length && !quiet) tell(homeless.map((fault) => fault.text).join("\n"));
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => detail.elt.matches("#news, output, [data-checks]") || tell(document.body.dataset.unsent));
}

if (board) {
  dialog.addEventListener("close", () => document.body.append(toast));
  showNotices();
  noteTurn();
}
