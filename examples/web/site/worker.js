// The other end of a Searcher: it says when it is ready, then answers each request.

import { startPython } from "./python.js";

try {
  const call = await startPython("searches");
  self.onmessage = ({ data }) => {
    try {
      postMessage({ result: call(...data) });
    } catch (error) {
      postMessage({ error: error.message });
    }
  };
  postMessage({});
} catch (error) {
  postMessage({ error: error.message });
}
