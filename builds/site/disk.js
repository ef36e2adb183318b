// A folder of Python's file system that is kept in IndexedDB. Only the blocks that change are written.
const BLOCK = 16384;

export const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = () => reject(request.error);
});

export async function openDisk(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => ["sizes", "blocks"].forEach((store) => request.result.createObjectStore(store));
  return new Disk(await done(request));
}

class Disk {
  #db; #fs; #folder;
  #stored = new Map(); // by file name: its node and its size, as last stored
  #changed = new Map(); // by node: the numbers of its blocks that have been written since

  constructor(db) {
    this.#db = db;
  }

  mount(fs, folder) {
    [this.#fs, this.#folder] = [fs, folder];
    fs.mkdir(folder);
    const write = fs.write;
    fs.write = (stream, buffer, offset, length, position, ...rest) => {
      const first = position ?? stream.position, written = write(stream, buffer, offset, length, position, ...rest);
      if (stream.path.startsWith(`${folder}/`)) {
        const blocks = this.#changed.get(stream.node) ?? new Set();
        for (let n = Math.floor(first / BLOCK); n * BLOCK < first + length; n++) blocks.add(n);
        this.#changed.set(stream.node, blocks);
      }
      return written;
    };
  }

  #files() {
    const names = this.#fs.readdir(this.#folder).filter((name) => !name.startsWith("."));
    return new Map(names.map((name) => {
      const path = `${this.#folder}/${name}`;
      return [name, { node: this.#fs.lookupPath(path).node, size: this.#fs.stat(path).size }];
    }));
  }

  // Makes the folder what was last stored.
  async load() {
    const reading = this.#db.transaction(["sizes", "blocks"]);
    const all = (store) => Promise.all([done(reading.objectStore(store).getAllKeys()), done(reading.objectStore(store).getAll())]);
    const [[names, sizes], [places, blocks]] = await Promise.all([all("sizes"), all("blocks")]);
    const contents = new Map(names.map((name, n) => [name, new Uint8Array(sizes[n])]));
    places.forEach(([name, number], n) => contents.get(name).set(blocks[n], number * BLOCK));
    for (const name of this.#files().keys()) this.#fs.unlink(`${this.#folder}/${name}`);
    for (const [name, content] of contents) this.#fs.writeFile(`${this.#folder}/${name}`, content);
    this.#stored = this.#files();
    this.#changed.clear();
  }

  // Stores all that has changed, or nothing. Says whether anything had.
  async save() {
    const files = this.#files(), before = this.#stored, changed = this.#changed;
    const differs = ([name, { node, size }]) => changed.has(node) || before.get(name)?.node !== node || before.get(name).size !== size;
    const touched = [...files].filter(differs), gone = [...before.keys()].filter((name) => !files.has(name));
    if (!touched.length && !gone.length) return false;
    const writing = this.#db.transaction(["sizes", "blocks"], "readwrite", { durability: "strict" });
    const [sizes, blocks] = ["sizes", "blocks"].map((store) => writing.objectStore(store));
    const dropFrom = (name, number) => blocks.delete(IDBKeyRange.bound([name, number], [name, Infinity]));
    try {
      for (const name of gone) sizes.delete(name), dropFrom(name, 0);
      for (const [name, { node, size }] of touched) {
        const old = before.get(name), count = Math.ceil(size / BLOCK), numbers = changed.get(node) ?? new Set();
        const sameUpTo = old?.node !== node ? 0 : old.size === size ? count : Math.floor(Math.min(old.size, size) / BLOCK);
        for (let n = sameUpTo; n < count; n++) numbers.add(n);
        for (const n of numbers) if (n < count) blocks.put(node.contents.slice(n * BLOCK, Math.min(size, (n + 1) * BLOCK)), [name, n]);
        if (old?.size > size) dropFrom(name, count);
        sizes.put(size, name);
      }
    } catch (error) {
      writing.abort();
      throw error;
    }
    [this.#stored, this.#changed] = [files, new Map()];
    await done(writing);
    return true;
  }
}
