// Keeps a page up to date with what others do, and notices when it has lost the table.
"use strict";

const board = $("#board"), base = board?.dataset.base;
const RETRY_MS = 1500, GIVE_WAY_MS = 50, SILENCE_MS = 16000, RECONNECT_MS = 9000;

let announced = null; // the state that the stream last told of, until it is on the page
// In the web build, the page around this one has the table's stream.
const Stream = window.frameElement?.Stream ?? EventSource;
let stream = null, watchdog = 0;

function catchUp() {
  if (busy || announced === null) return;
  const stale = announced !== $("#state").value;
  announced = null;
  if (stale) htmx.ajax("GET", `${base}/board`, { source: $("#news"), target: board }).catch(() => {});
}

// A connection can die without closing, and then only its silence tells.
function expectBeat() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    document.body.classList.add("offline");
    listen();
  }, document.body.matches(".offline") ? RECONNECT_MS : SILENCE_MS);
}

function listen() {
  stream?.close();
  // A browser allows six connections to a host, so a page out of sight gives its own up.
  if (document.hidden) return clearTimeout(watchdog);
  expectBeat();
  const own = (stream = new Stream(`${base}/stream`));
  const onState = ({ data }) => {
    document.body.classList.remove("offline");
    expectBeat();
    announced = data;
    // Pages on one computer share its cores, and the one that was clicked comes first.
    setTimeout(catchUp, GIVE_WAY_MS);
  };
  for (const name of ["state", "beat"]) own.addEventListener(name, onState);
  own.addEventListener("moved", () => {
    own.close();
    if (!leaving) location.replace(board.matches(".gm") ? location.href : board.dataset.home);
  });
  own.addEventListener("outlived", () => onState({ data: "" })); // the board says so, in the same state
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

if (board && "live" in board.dataset) {
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pageshow", listen);
}
