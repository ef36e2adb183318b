// Replaces the Python files under a folder with Pyodide's own bytecode, which starts much sooner.
// Usage: node precompile.mjs PYODIDE FOLDER
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const python = await loadPyodide();
python.mountNodeFS("/packages", folder);
python.runPython(`
import pathlib, py_compile, sys
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
for path in sorted(pathlib.Path("/packages").rglob("*.py")):
    name = str(path.relative_to("/packages"))
    if name == "table/anyio/__init__.py":  # it reads its own source, to import its parts lazily
        continue
    py_compile.compile(path, path.with_suffix(".pyc"), name, doraise=True, invalidation_mode=mode)
    path.unlink()
sys.path.insert(0, "/packages/table")
from szilank.editions import loader
for edition in loader.EDITIONS:
    loader.plain(edition)  # this leaves the built edition beside the bytecode
`);
