// Wires buttons and keys to the server, and keeps the page up to date. It knows no rule.
"use strict";

const $ = (selector) => document.querySelector(selector);
const board = $("#board"), dialog = $("#dialog"), toast = $("#toast");
const base = board?.dataset.base;
const DOUBLE_CLICK_MS = 350, RETRY_MS = 1500, GIVE_WAY_MS = 50;

let busy = false; // a step is on its way
let announced = null; // the state that the stream last told of, until it is on the page
let lastClick = -Infinity, stream = null, toastTimer = 0;

function tell(text, seconds = 4 + text.length / 20) {
  (dialog?.open ? dialog : document.body).append(toast);
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), seconds * 1000);
}

const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

function filter(input) {
  const words = fold(input.value).split(" ");
  for (const item of $(input.dataset.filter).querySelectorAll("[data-find]")) {
    item.hidden = !words.every((word) => item.dataset.find.includes(word));
  }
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
  own.addEventListener("odds", async () => {
    const reply = await fetch(`${base}/odds`).catch(() => null);
    if (reply?.ok) htmx.swap("#odds", await reply.text(), { swapStyle: "innerHTML" });
  });
  own.onerror = async () => {
    own.close();
    document.body.classList.add("offline");
    setTimeout(() => own === stream && listen(), RETRY_MS);
    // A deleted fight will not come back, and its page says so.
    const reply = await fetch(`${base}/board`).catch(() => null);
    if ([401, 404].includes(reply?.status)) location.reload();
  };
}

function showNotices() {
  if ($("#notices")) tell($("#notices").content.textContent.trim());
}

function press(button) {
  const { do: command, post, open, sheet, lang } = button.dataset;
  const ask = (path) => htmx.ajax("GET", `${base}/${path}`, { source: dialog, target: dialog }).catch(() => {});
  if (button.getAttribute("aria-disabled")) {
    tell(button.title);
  } else if (command || post) {
    const values = { state: $("#state").value, ...(command && { do: command }) };
    if (!busy) htmx.ajax("POST", `${base}/${post ?? "do"}`, { source: board, target: board, values }).catch(() => {});
  } else if (open) {
    ask(open);
  } else if (sheet !== undefined) {
    ask(`sheet?${new URLSearchParams({ name: button.closest("[data-name]").dataset.name, figure: sheet })}`);
  } else if (lang) {
    document.cookie = `szilank-lang=${lang}; path=/; max-age=31536000; samesite=lax`;
    location.replace(location.pathname);
  } else if ("themeSwitch" in button.dataset) {
    const root = document.documentElement.dataset;
    localStorage.setItem("szilank-theme", (root.theme = root.theme === "dark" ? "light" : "dark"));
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
  const typing = event.target.matches(key === "z" ? "input:not(#face), select" : "input, select");
  if (event.repeat || event.altKey || dialog?.open || typing) return;
  if (chord && key !== "z" && key !== "y") return;
  const control = $(`[data-key="${CSS.escape(chord && event.shiftKey ? "y" : key)}"]`);
  if (!control) return;
  event.preventDefault();
  control.matches("input") ? control.focus() : press(control);
});

document.addEventListener("input", ({ target }) => target.dataset.filter && filter(target));

const isStep = ({ requestConfig, target }) => requestConfig.verb === "post" && target === board;

document.addEventListener("htmx:beforeRequest", (event) => {
  if (!isStep(event.detail)) return;
  if (busy) return event.preventDefault();
  busy = true;
  board.setAttribute("aria-busy", "true");
  htmx.trigger("#news", "htmx:abort"); // an older board must not land on top of the new one
  event.detail.xhr.addEventListener("loadend", ({ target: xhr }) => {
    busy = false;
    board.removeAttribute("aria-busy");
    if (xhr.status !== 200) announced = "";
    catchUp();
  });
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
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
    if (document.activeElement.matches("input")) document.activeElement.select();
  } else if (detail.target === board) {
    if ($("#find")?.value) filter($("#find"));
    if (document.activeElement === document.body) $("#now").focus({ preventScroll: true });
    $("#news").textContent = `${$(".log li").textContent} ${$("#now h2").textContent}`;
    showNotices();
  }
});

document.addEventListener("htmx:responseError", ({ detail }) => tell(detail.xhr.responseText));
document.addEventListener("htmx:sendError", () => tell(document.body.dataset.offline));

if (board) {
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pageshow", listen);
  dialog.addEventListener("close", () => document.body.append(toast));
  dialog.addEventListener("mousedown", ({ target, clientX: x, clientY: y, detail }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside && detail < 2) dialog.close();
  });
  showNotices();
}
