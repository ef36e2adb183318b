// Sends steps one at a time, each with the state that its user was looking at.
"use strict";

// A click is decided about half a second before it lands.
const SECOND_TAP_MS = 600, SECOND_TAP_PX = 30, REACTION_MS = 650, STEP_TIMEOUT_MS = 15000;
const plainTitle = document.title;

let busy = false; // a step is on its way
let reopen = null; // the dialog to show again once this step is in
let waiting = []; // undos and redos that were asked for meanwhile
let lastTap = { time: -Infinity, x: 0, y: 0 }, turn = null, turnChanged = -Infinity, lastTold = 0;

const isStep = ({ requestConfig, target }) => requestConfig.verb === "post" && target === board;

function sendStep(path, command, state = $("#state")?.value) {
  if (busy) return ["undo", "redo"].includes(path) && waiting.push(path);
  const values = { state, ...(command && { do: command }) };
  htmx.ajax("POST", `${base}/${path}`, { source: board, target: board, values }).catch(() => {});
}

// Whether a click on a step's button was meant for what the button did a moment ago.
function isSlip({ timeStamp: time, clientX: x, clientY: y, detail }, button) {
  if (!detail || !board?.matches("[data-live]")) return false;
  const takesTurn = button.matches("#board :is([data-do], [data-post=play], [data-post=die], #take-back)");
  if (takesTurn && time - turnChanged < REACTION_MS) return tell(document.body.dataset.movedOn), true;
  const isSecond = time - lastTap.time < SECOND_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < SECOND_TAP_PX;
  const sends = button.matches("[data-do], [data-post]") || (button.form && button.type === "submit");
  // The page is patched in place, so the same element may be another control by now.
  const control = button.id || button.outerHTML;
  if (isSecond && (takesTurn || (sends && control !== lastTap.control))) return true;
  lastTap = { time, x, y, control };
  return false;
}

// After each new board. `others` says that it came of somebody else's step.
function noteTurn(others) {
  const { turn: now, calls, told } = $("#state")?.dataset ?? {};
  if (now !== turn) {
    if (others) turnChanged = performance.now();
    if (others && dialog.querySelector("[data-closes-with-turn]")) dialog.close();
    // After the frame, since asking for a place would lay the page out twice.
    requestAnimationFrame(() => setTimeout(() => $("#roster [aria-current]")?.scrollIntoView({ block: "nearest" })));
  }
  if (others && Number(told) < lastTold) tell(document.body.dataset.undone);
  document.title = calls ? `● ${calls} · ${plainTitle}` : plainTitle;
  turn = now;
  lastTold = Number(told ?? 0);
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (board && "live" in board.dataset && detail.target === board) detail.timeout = STEP_TIMEOUT_MS;
});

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
    if (xhr.status !== 200) waiting = [];
    // After a mistyped field the board is still right, and a new one would wipe the error beside it.
    if (![200, 422].includes(xhr.status) && "live" in board.dataset) announced = "";
    // Its user has now been told, so sending it again is meant.
    const opened = xhr.status === 409 && dialog.querySelector("[name=state]");
    if (opened) opened.removeAttribute("name");
    if (xhr.status === 200 && reopen) ask(reopen);
    reopen = null;
    if (waiting.length) sendStep(waiting.shift());
    else catchUp();
  });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && $("#state") && !detail.formData.has("state")) detail.formData.set("state", $("#state").value);
});

// The game master drags somebody to another group on the field.
document.addEventListener("dragstart", ({ target, dataTransfer }) => target.dataset?.who && dataTransfer.setData("text/x-who", target.dataset.who));
document.addEventListener("dragover", (event) => event.target.closest?.("[data-place]") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const spot = event.target.closest?.("[data-place]"), target = event.dataTransfer.getData("text/x-who");
  if (!spot || !target) return;
  event.preventDefault();
  sendStep("do", JSON.stringify({ command: "place", target, metres: Number(spot.dataset.place) }));
});
