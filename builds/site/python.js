// Starts Python with the packages that `make site` has packed.
import { loadPyodide } from "./pyodide/pyodide.mjs";

export async function startPython(...archives) {
  const packed = archives.map((name) => fetch(`${name}.zip`).then((reply) => reply.arrayBuffer()));
  const python = await loadPyodide({ indexURL: new URL("pyodide/", location).href, env: { PYDANTIC_DISABLE_PLUGINS: "__all__" } });
  for (const archive of packed) python.unpackArchive(await archive, "zip", { extractDir: "/packages" });
  python.runPython("import gc, sys; gc.set_threshold(100_000); sys.path.insert(0, '/packages')");
  return python;
}
