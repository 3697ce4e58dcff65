// Asks the browser to keep a copy of the site, so that it loads with no network.

/** Start service-worker.js. Where the browser refuses, the site still works online. */
export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    // The service worker must not delete the build that this page runs on.
    const nameBuild = () => workers.controller?.postMessage(new URL(".", import.meta.url).href);
    workers.addEventListener("controllerchange", nameBuild);
    await workers.register("service-worker.js");
    nameBuild();
  } catch (error) {
    console.info("The game will not be available offline.", error);
  }
}
