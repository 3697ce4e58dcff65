// Starts Python, on the page or in a worker, and calls it with plain data.

// build.py adds a hash to the name of this folder.
const PYODIDE = "../pyodide/";

const address = (path) => new URL(path, import.meta.url).href;

/** Input that the library refused. The message is the library's, in English. */
export class Refused extends Error {}

/** Resolves to a function that connects to a module or an object in ../python, by its name. */
export async function startPython() {
  const [pyodide, archive] = await Promise.all([startPyodide(), download("python.zip")]);
  pyodide.unpackArchive(archive, "zip");
  const bridge = pyodide.pyimport("bridge");
  return (module) => caller(bridge.connect(module));
}

/** A function that calls those of a module by name. */
function caller(answer) {
  return (name, ...args) => {
    const { result, refused } = JSON.parse(answer(name, JSON.stringify(args)));
    if (refused) throw new Refused(refused);
    return result;
  };
}

async function download(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}

async function startPyodide() {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${PYODIDE}pyodide.js`),
    import(`${PYODIDE}pyodide.asm.js`),
  ]);
  const options = { indexURL: address(PYODIDE), createPyodideModule };
  return Promise.race([watchWebAssembly(), loadPyodide(options)]);
}

// Pyodide waits for ever if its WebAssembly does not load, as on a host that gives
// .wasm the wrong type. So mend the type, and reject for any other cause.
function watchWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const sent = await source;
        const isTyped = sent.headers.get("Content-Type") === headers["Content-Type"];
        const typed = isTyped ? sent : new Response(sent.body, { headers });
        return await instantiate(typed, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}
