// Starts Life's worker. Trunk's own loader keeps a failed download from the page, which would then wait for ever.

importScripts("worker.js");
// @ts-expect-error: the script above declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);
