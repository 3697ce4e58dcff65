// Starts Python, on the page or in a worker, and calls it with plain data.

// build.py adds a hash to the name of this folder.
const PYODIDE = "../pyodide/";

const address = (path) => new URL(path, import.meta.url).href;

/** Input that the library refused. The message is the library's, in English. */
export class Refused extends Error {}

/** Give a function that calls, by name, those of a module or object in ../python. */
export async function startPython(module) {
  const [pyodide, archive] = await Promise.all([startPyodide(), download("python.zip")]);
  pyodide.unpackArchive(archive, "zip");
  const answer = pyodide.pyimport("bridge").connect(module);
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
