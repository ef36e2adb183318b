// Wires buttons and keys to the server, and keeps the page up to date. It knows no rule.
"use strict";

const board = $("#board"), dialog = $("#dialog"), toast = $("#toast");
const base = board?.dataset.base;
const DOUBLE_CLICK_MS = 350, RETRY_MS = 1500, GIVE_WAY_MS = 50;

let busy = false; // a step is on its way
let announced = null; // the state that the stream last told of, until it is on the page
let leaving = false; // another page is on its way
let reopen = null; // the dialog to show again once this step is in
let lastClick = -Infinity, stream = null, toastTimer = 0;

function tell(text, seconds = 4 + text.length / 20) {
  (dialog?.open ? dialog : document.body).append(toast);
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), seconds * 1000);
}

function catchUp() {
  if (busy || announced === null) return;
  const stale = announced !== $("#state").value;
  announced = null;
  if (stale) htmx.ajax("GET", `${base}/board`, { source: $("#news"), target: board }).catch(() => {});
}

function listen() {
  stream?.close();
  // A browser allows six connections to a host, so a page out of sight gives its own up.
  if (document.hidden) return;
  const own = (stream = new EventSource(`${base}/stream`));
  own.addEventListener("state", ({ data }) => {
    document.body.classList.remove("offline");
    announced = data;
    // Pages on one computer share its cores, and the one that was clicked comes first.
    setTimeout(catchUp, GIVE_WAY_MS);
  });
  own.addEventListener("moved", () => {
    own.close();
    if (!leaving) location.replace(board.matches(".gm") ? location.href : board.dataset.home);
  });
  own.addEventListener("odds", async () => {
    const reply = await fetch(`${base}/odds`).catch(() => null);
    if (reply?.ok) htmx.swap("#odds", await reply.text(), { swapStyle: "innerHTML" });
  });
  own.onerror = async () => {
    own.close();
    document.body.classList.add("offline");
    setTimeout(() => own === stream && listen(), RETRY_MS);
    // The fight was deleted, or the seat has ended or moved on. The page will say which.
    const reply = await fetch(`${base}/board`).catch(() => null);
    if ([401, 403, 404].includes(reply?.status) && !leaving) location.reload();
  };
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
    const values = { state: $("#state")?.value, ...(command && { do: command }) };
    if (!busy) htmx.ajax("POST", `${base}/${post ?? "do"}`, { source: board, target: board, values }).catch(() => {});
  } else if (open) {
    ask(open);
  } else if (sheet !== undefined) {
    ask(`sheet?${new URLSearchParams({ name: button.closest("[data-name]").dataset.name, figure: sheet })}`);
  } else if (lang) {
    document.cookie = `szilank-lang=${lang}; path=/; max-age=31536000; samesite=lax`;
    if (board) location.replace(location.pathname);
    else translatePage();
  } else if ("themeSwitch" in button.dataset) {
    const root = document.documentElement.dataset;
    localStorage.setItem("szilank-theme", (root.theme = root.theme === "dark" ? "light" : "dark"));
  } else if ("again" in button.dataset) {
    const { role, side, hidden } = $("#editor").elements;
    reopen = `editor?${new URLSearchParams({ role: role.value, side: side?.value ?? "", hidden: hidden?.checked ? 1 : "" })}`;
  } else if ("close" in button.dataset) {
    dialog.close();
  }
}

document.addEventListener("click", (event) => {
  // The page changes between the two halves of a double click, so the second would be a new step.
  const second = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
  const button = event.target.closest("button");
  if (second && (button || event.target === dialog)) return event.preventDefault();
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

const isStep = ({ requestConfig, target }) => requestConfig.verb === "post" && target === board;

document.addEventListener("htmx:beforeRequest", (event) => {
  if (leaving) return event.preventDefault();
  if (!isStep(event.detail)) return;
  if (busy) return event.preventDefault();
  busy = true;
  board.setAttribute("aria-busy", "true");
  if ($("#news")) htmx.trigger("#news", "htmx:abort"); // an older board must not land on top of the new one
  event.detail.xhr.addEventListener("loadend", ({ target: xhr }) => {
    busy = false;
    board.removeAttribute("aria-busy");
    if (xhr.status !== 200 && "live" in board.dataset) announced = "";
    if (xhr.status === 200 && reopen) ask(reopen);
    reopen = null;
    catchUp();
  });
});

// Enter pressed twice must not start two fights.
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => (leaving ||= !!detail.xhr.getResponseHeader("hx-redirect")));
addEventListener("pageshow", () => (leaving = false));

const formOf = ({ elt }) => (elt.dataset.checks ? $(elt.dataset.checks) : elt.closest("form"));

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  const sender = detail.requestConfig, form = formOf(sender);
  if (form && !sender.elt.matches("output")) clearFaults(form);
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
    if (!dialog.open) dialog.showModal();
    const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("header + * button");
    if (!dialog.contains(document.activeElement) || "close" in document.activeElement.dataset) first?.focus();
    dialog.scrollTop = 0;
    if (document.activeElement.matches("input")) document.activeElement.select();
  } else if (detail.target.id === "prepared") {
    for (const search of detail.target.querySelectorAll("[data-filter]")) filter(search);
  } else if (detail.target === board) {
    if ($("#find")?.value) filter($("#find"));
    if (document.activeElement === document.body) $("#now")?.focus({ preventScroll: true });
    if ($("#now")) $("#news").textContent = `${$(".log li").textContent} ${$("#now h2").textContent}`;
    showNotices();
  }
});

document.addEventListener("htmx:responseError", ({ detail }) => {
  const { elt } = detail.requestConfig, form = formOf(detail.requestConfig), quiet = "checks" in elt.dataset;
  const faults = faultsIn(detail.xhr), homeless = form ? showFaults(form, faults, quiet) : faults;
  elt.classList.toggle("outdated", quiet);
  if (homeless.length && !quiet) tell(homeless.map((fault) => fault.alone).join("\n"));
});
document.addEventListener("htmx:sendError", () => tell(document.body.dataset.offline));

if (board && "live" in board.dataset) {
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pageshow", listen);
}

if (board) {
  dialog.addEventListener("close", () => document.body.append(toast));
  dialog.addEventListener("mousedown", ({ target, clientX: x, clientY: y, detail }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside && detail < 2 && !holdsTyping(dialog)) dialog.close();
  });
  showNotices();
}
