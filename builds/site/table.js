// The worker that runs the table. A reply leaves only after what it tells of has been stored.
import { openDisk } from "./disk.js";
import { startPython } from "./python.js";
import { say } from "./words.js";

const FOLDER = "/data", ODDS_PATIENCE_MS = 180000;
let python, table, disk, asBytes, odds = null, queue = Promise.resolve();
let isAhead = false; // Python holds something that the browser has not stored

function advanceOdds(job) {
  const worker = (odds ??= new Worker("odds.js", { type: "module" }));
  return new Promise((resolve, reject) => {
    const giveUp = () => (worker.terminate(), (odds = null), reject(new Error("The odds have stopped.")));
    const timer = setTimeout(giveUp, ODDS_PATIENCE_MS);
    worker.onerror = () => (clearTimeout(timer), giveUp());
    worker.onmessage = ({ data }) => (clearTimeout(timer), data.error ? reject(new Error(data.error)) : resolve(data));
    worker.postMessage(job.toJs());
  });
}

async function start({ site, root, persistent }) {
  const starting = startPython("table"), stored = (work) => work.catch(() => Promise.reject({ key: "forbidden" }));
  disk = await stored(openDisk(`szilank ${site}`));
  python = await starting;
  asBytes = python.runPython("lambda array: array.to_bytes()");
  disk.mount(python.FS, FOLDER);
  await stored(disk.load());
  table = python.pyimport("szilank.web.in_browser").BrowserTable(root, persistent, advanceOdds);
  const token = table.open(FOLDER);
  await stored(disk.save());
  python.runPython("import gc; gc.freeze(); gc.set_threshold(5000, 20, 100)");
  return token;
}

function serve({ method, target, headers, body = new ArrayBuffer(0) }, onStart, onPiece) {
  const send = (status, content) => (status ? onStart(status, content.toJs()) : onPiece(content.toJs()));
  const fields = python.toPy(headers), content = asBytes(new Uint8Array(body));
  return table.serve(method, target, fields, content, send).finally(() => (fields.destroy(), content.destroy()));
}

const refusal = (key, { language }) => ({ status: 507, headers: [["content-type", "text/plain; charset=utf-8"]], body: say(key, language) });

// To what was last stored. If that cannot be read either, the next request tries again.
async function goBack() {
  try {
    table.close();
    await disk.load();
    table.open(FOLDER);
    isAhead = false;
  } catch (error) {
    console.warn(error);
  }
  return !isAhead;
}

async function answer(request) {
  if (isAhead && !(await goBack())) return refusal("notRead", request);
  const reply = { status: 500, headers: [], body: [] };
  // The pages are in this site's own frame.
  const framed = ([name, value]) => [name, value.replace("frame-ancestors 'none'", "frame-ancestors 'self'")];
  try {
    await serve(request, (status, headers) => Object.assign(reply, { status, headers: headers.map(framed) }), (piece) => reply.body.push(piece));
  } catch (error) {
    console.error(error);
  }
  try {
    if (await disk.save()) postMessage({ changed: true });
  } catch {
    isAhead = true;
    return refusal((await goBack()) ? "notStored" : "notRead", request);
  }
  return { ...reply, body: new Blob(reply.body) };
}

function stream(request, port) {
  const stop = table.listen(request.target, python.toPy(request.headers), (text) => port.postMessage(text ?? null));
  port.onmessage = () => stop();
}

onmessage = async ({ data }) => {
  postMessage(await start(data).then((token) => ({ token }), ({ key, message }) => ({ key, message: message?.match(/^\w*Error.*/gm)?.pop() ?? message })));
  // One at a time, so that no request sees what may yet fail to be stored.
  onmessage = ({ data: request, ports: [port] }) => {
    queue = queue.then(async () => (request.stream ? stream(request, port) : port.postMessage(await answer(request)))).catch(console.error);
  };
};
