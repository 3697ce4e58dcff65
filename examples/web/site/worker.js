// The other end of a Searcher: it says when it is ready, then answers each request.

import { startPython } from "./python.js";

try {
  const call = (await startPython())("searches");
  self.onmessage = ({ data }) => {
    try {
      postMessage({ result: call(...data) });
    } catch (error) {
      fail(error);
    }
  };
  postMessage({});
} catch (error) {
  fail(error);
}

// The message of a Python error is a whole traceback, and its last line is the cause.
function fail(error) {
  console.error(error);
  postMessage({ error: error.message.trim().split("\n").at(-1) });
}
