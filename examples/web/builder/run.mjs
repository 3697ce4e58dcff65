// Runs program.py in Pyodide, and writes the value of its last expression to answer.txt.
// runtime.py copies this file to a folder that holds Pyodide, the program and python.zip.

import fs from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

try {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  if (fs.existsSync("python.zip")) {
    const archive = new Uint8Array(fs.readFileSync("python.zip"));
    pyodide.FS.writeFile("python.zip", archive);
    pyodide.unpackArchive(archive, "zip");
  }
  fs.writeFileSync("answer.txt", pyodide.runPython(fs.readFileSync("program.py", "utf8")));
} catch (error) {
  console.error(error.message); // Left to itself, Node.js would print a megabyte of Pyodide.
  process.exitCode = 1;
}
