// Keeps the site's files for use offline, and hands the table's requests to the tab that runs it.
"use strict";

const { version, files } = BUILD; // `make site` fills these in; `files` are sizes by path
const site = new URL(registration.scope).pathname, root = `${site}app`, own = `szilank ${site} `;
const pages = () => clients.matchAll({ type: "window", includeUncontrolled: true });

async function download() {
  const cache = await caches.open(own + version), total = Object.values(files).reduce((a, b) => a + b);
  const waiting = await pages();
  let done = 0;
  await Promise.all(Object.keys(files).map(async (path) => {
    const reply = await fetch(`${site}${path}?${version}`, { cache: "no-store" });
    if (!reply.ok) throw new Error(path);
    const pieces = [], reader = reply.body.getReader();
    for (let piece; !(piece = await reader.read()).done; ) {
      pieces.push(piece.value);
      done += piece.value.length;
      for (const page of waiting) page.postMessage({ downloaded: done / total });
    }
    // A file of another size belongs to another version, or to a host's error page.
    const content = new Blob(pieces);
    if (content.size !== files[path]) throw new Error(path);
    await cache.put(site + path, new Response(content, { headers: { "content-type": typeOf(path) } }));
  }));
}

const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", mjs: "text/javascript", css: "text/css", svg: "image/svg+xml", png: "image/png", json: "application/json", wasm: "application/wasm" };
const typeOf = (path) => TYPES[path.split(".").pop()] ?? "application/octet-stream";

async function dropOldVersions() {
  for (const name of await caches.keys()) if (name.startsWith(own) && name !== own + version) await caches.delete(name);
  await clients.claim();
}

// Each tab is asked, and only the one that holds the data answers.
async function askTable(request, target) {
  const message = { method: request.method, target, headers: [...request.headers], body: await request.arrayBuffer() };
  message.headers = message.headers.filter(([name]) => !["origin", "content-length"].includes(name));
  const shells = (await pages()).filter((page) => page.frameType !== "nested" && new URL(page.url).pathname.startsWith(site));
  const { status, headers, body } = await new Promise((resolve) => {
    for (const shell of shells) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      shell.postMessage(message, [port2]);
    }
  });
  return new Response(status === 204 ? null : body, { status, headers });
}

async function answer(request, { pathname, search }) {
  const target = pathname.startsWith(`${root}/`) ? pathname.slice(root.length) : null;
  if (target && !target.startsWith("/static/")) {
    // A page of the table that is opened by itself has no Python behind it.
    const alone = request.destination === "document";
    return alone ? Response.redirect(`${site}#${target.replace(/^\/t\/[^/]*/, "")}`) : askTable(request, target + search);
  }
  const path = target ? site + target.slice(1) : pathname === site ? `${site}index.html` : pathname;
  return (await caches.match(path, { cacheName: own + version })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(download()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("message", (event) => event.waitUntil(event.data === "claim" ? clients.claim() : skipWaiting()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (url.origin === location.origin && url.pathname.startsWith(site)) event.respondWith(answer(event.request, url));
});
