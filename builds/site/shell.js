// The page around the table. It keeps Python running while the pages in its frame come and go.
import { Backup } from "./backup.js";
import { say } from "./words.js";

const site = new URL(".", location).pathname, root = `${site}app`;
const [main, status, bar, frame, update] = ["main", "#status", "progress", "iframe", "#update"].map((s) => document.querySelector(s));
const language = () => document.cookie.match(/szilank-lang=(\w+)/)?.[1] ?? navigator.language.slice(0, 2);

function tell(key, detail = "") {
  document.documentElement.lang = language() === "hu" ? "hu" : "en";
  status.textContent = `${say(key, language())} ${detail}`.trim();
}

// Resolves once a service worker has every file, and serves this page.
async function install() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => data.downloaded && !workers.controller && (bar.value = data.downloaded));
  workers.startMessages();
  // Registering again would fail offline in some browsers.
  const registration = (await workers.getRegistration().then((own) => own?.scope === new URL(site, location).href && own)) || (await workers.register("service.js"));
  if (workers.controller?.scriptURL === registration.active?.scriptURL && workers.controller) return registration;
  tell("downloading");
  await new Promise((resolve, reject) => {
    workers.addEventListener("controllerchange", resolve, { once: true });
    registration.active?.postMessage("claim"); // after a forced reload
    registration.installing?.addEventListener("statechange", ({ target }) => target.state === "redundant" && reject({ key: "notDownloaded" }));
  });
  return registration;
}

// Only one tab may hold the data. The lock is kept until this one closes.
async function becomeTheOnlyTab() {
  const waiting = setTimeout(() => tell("elsewhere"), 1000);
  await new Promise((resolve, reject) => navigator.locks.request(`szilank ${site}`, () => new Promise(resolve)).catch(reject));
  clearTimeout(waiting);
}

// A version that is waiting takes over before anything is open. One that comes later is offered.
async function takeNewVersion(registration) {
  const restart = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
    return new Promise(() => {});
  };
  if (registration.waiting) await restart();
  const watch = () => registration.installing?.addEventListener("statechange", () => (update.hidden = !registration.waiting));
  Object.assign(update, { textContent: say("update", language()), onclick: restart });
  registration.addEventListener("updatefound", watch);
  watch();
  registration.update().catch(() => {});
}

// An EventSource that needs no service worker, which the browser would stop after a few minutes.
const streamsOf = (send) => class extends EventTarget {
  constructor(address) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.close = () => (port1.postMessage("close"), (port1.onmessage = null));
    frame.contentWindow.addEventListener("pagehide", this.close);
    port1.onmessage = ({ data }) => {
      if (data === null) return this.onerror?.();
      const [, name, text] = data.match(/^event: (.*)\ndata: (.*)/) ?? [];
      if (name) this.dispatchEvent(new MessageEvent(name, { data: text }));
    };
    send({ method: "GET", target: address.slice(root.length), headers: [], stream: true }, port2);
  }
};

async function startTable() {
  navigator.storage?.persist?.().catch(() => {}); // it may ask the user, so nothing waits for it
  const persistent = (await navigator.storage?.persisted?.()) ?? false;
  const worker = new Worker("table.js", { type: "module" });
  worker.postMessage({ site, root, persistent });
  const { data } = await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  if (!data.token) throw data;
  const send = (request, port) => {
    request.headers.push(["cookie", `szilank-lang=${language()}`]);
    worker.postMessage({ ...request, language: language() }, [port]);
  };
  navigator.serviceWorker.addEventListener("message", ({ data, ports }) => data.target && send(data, ports[0]));
  frame.Stream = streamsOf(send);
  frame.backup = new Backup(site, () => new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { status, body } }) => (status === 200 ? resolve(body) : reject(new Error(body)));
    send({ method: "GET", target: `/t/${data.token}/copy`, headers: [] }, port2);
  }));
  worker.onmessage = () => frame.backup.changed();
  return `${root}/t/${data.token}`;
}

// The address keeps the page that is open, so that a reload comes back to it.
function show(home) {
  frame.addEventListener("load", () => {
    const { pathname, search } = frame.contentWindow.location;
    history.replaceState(null, "", pathname.startsWith(`${home}/`) ? `#${pathname.slice(home.length)}${search}` : site);
    document.title = frame.contentDocument.title;
    main.style.display = "none";
    frame.hidden = false;
    frame.focus();
    frame.contentDocument.documentElement.classList.toggle("keeps-files", frame.backup.canKeepFile);
    for (const type of ["click", "keyup"]) frame.contentWindow.addEventListener(type, () => frame.backup.touched(pathname.includes("/fights/")), true);
  });
  const wanted = ({ hash }) => home + (/^#(\/[\w-]+)+(\?[\w=&%+.-]*)?$/.test(hash) ? hash.slice(1) : "");
  // A page that has only now loaded may already have written its own address over the new one.
  addEventListener("hashchange", ({ newURL }) => frame.contentWindow.location.replace(wanted(new URL(newURL))));
  frame.src = wanted(location);
}

try {
  if (!navigator.serviceWorker || !navigator.locks || !window.WebAssembly) throw { key: "unsupported" };
  tell("starting");
  const registration = await install().catch((error) => Promise.reject(error.key ? error : { key: "unsupported" }));
  bar.removeAttribute("value");
  await becomeTheOnlyTab();
  tell("starting");
  await takeNewVersion(registration);
  show(await startTable());
} catch (error) {
  bar.hidden = true;
  tell(error.key ?? "failed", error.message);
}
