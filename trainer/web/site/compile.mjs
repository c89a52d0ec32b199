// Replace every Python file in some folders by its bytecode: node compile.mjs PYODIDE FOLDER...

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // A traceback can do without columns.
for (const [number, folder] of folders.entries()) pyodide.mountNodeFS(`/compiling/${number}`, folder);
pyodide.runPython(`
import py_compile
from pathlib import Path

for path in sorted(Path("/compiling").rglob("*.py")):
    # Cutcard keeps its assertions. The libraries lose their docstrings, which are a third of their size.
    name, mode = Path(*path.parts[3:]), py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"{path}c", str(name), True, 0 if name.parts[0] == "trainer" else 2, mode)
    path.unlink()
`);
