// Asks the browser to keep a copy of the site, and says in the menu whether it has one.

import { $ } from "./dom.js";
import { labelled } from "./text.js";

const show = (key) => labelled($("offline"), key);

/** Start service-worker.js. Where the browser refuses, the site still works online. */
export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data: isWhole }) => show(isWhole ? "offlineReady" : "offlineNot");
    // The service worker must not delete the build that this page runs on.
    const nameBuild = (worker) => worker?.postMessage(new URL(".", import.meta.url).href);
    workers.addEventListener("controllerchange", () => nameBuild(workers.controller));
    nameBuild(workers.controller);
    const { active, installing } = await workers.register("service-worker.js");
    if (!workers.controller) nameBuild(active); // As after a forced reload.
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !workers.controller) show("offlineNot");
    });
  } catch (error) {
    if (navigator.serviceWorker?.controller) return; // It is the network that is missing.
    console.info("The game will not be available offline.", error);
    show("offlineNot");
  }
}
