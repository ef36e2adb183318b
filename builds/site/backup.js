// Keeps a copy of everything outside a browser that has not promised to keep its data: in a file
// that it goes on writing, or else as a download, at most once a day.
import { done } from "./disk.js";

const QUIET_MS = 3000; // without a change, after which the file is written
const LONGEST_WAIT_MS = 10 * 60 * 1000; // for a fight to begin

const today = () => new Date().toLocaleDateString("sv");

async function handles(name, mode) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("handles");
  return (await done(request)).transaction("handles", mode).objectStore("handles");
}

export class Backup {
  #name; #content; #file = null; #timer = 0; #asked = false; #changes = 0;

  // `content` gives the copy as a Blob.
  constructor(site, content) {
    [this.#name, this.#content] = [`szilank copy ${site}`, content];
    handles(this.#name).then((store) => done(store.get("file"))).then((file) => (this.#file = file), () => {});
  }

  // `since` is the time of the oldest change that is in no copy, and `day` that of the last download.
  get #noted() { return JSON.parse(localStorage.getItem(this.#name)) ?? {}; }
  #note(more) { localStorage.setItem(this.#name, JSON.stringify({ ...this.#noted, ...more })); }

  get canKeepFile() { return "showSaveFilePicker" in window; }

  changed() {
    this.#changes++;
    this.#note({ since: this.#noted.since ?? Date.now() });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), QUIET_MS);
  }

  // Browsers allow a download, or ask for a file's permission, only just after a click or a key.
  async touched(inFight) {
    const { since } = this.#noted;
    if (!since || (await navigator.storage?.persisted?.())) return;
    if (this.#file && !this.#asked) {
      this.#asked = true;
      await this.#file.requestPermission({ mode: "readwrite" }).then(() => this.#write(), () => {});
    }
    // The day's one download waits until the party has been typed in.
    const due = inFight || Date.now() - since > LONGEST_WAIT_MS;
    if (due && !(await this.#mayWrite()) && this.#noted.day !== today()) {
      this.#note({ day: today() });
      await this.download().catch(() => this.#note({ day: null }));
    }
  }

  async download() {
    await this.#copy((content) => {
      const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: `szilank-copy-${today()}.gz` });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    });
  }

  async pickFile() {
    const file = await showSaveFilePicker({ suggestedName: "szilank-copy.gz" }).catch(() => null);
    if (!file) return;
    [this.#file, this.#asked] = [file, true];
    await this.#write();
    (await handles(this.#name, "readwrite")).put(file, "file");
  }

  async #mayWrite() {
    return (await this.#file?.queryPermission({ mode: "readwrite" })) === "granted";
  }

  async #write() {
    if (!(await this.#mayWrite())) return;
    const write = async (content) => content.stream().pipeTo(await this.#file.createWritable());
    await this.#copy(write).catch(() => (this.#file = null)); // the downloads take over
  }

  async #copy(keep) {
    const changes = this.#changes;
    await keep(await this.#content());
    if (changes === this.#changes) this.#note({ since: null });
  }
}
