// Runs before the WebAssembly: picks the paper, shows a message in place of a blank page, and offers updates.
{
  const root = document.documentElement;
  // Life's embed is a guest on another's page: it reads no storage, and installs nothing.
  const isEmbedded = /\/life\/embed(\/(index\.html)?)?(%(25)?23.*)?$/.test(location.pathname);
  root.toggleAttribute("data-embedded", isEmbedded);
  const isKeptOffline = Boolean(root.dataset.release) && !isEmbedded;

  /** @returns {{ lang?: string | null, dark?: boolean | null }} */
  const preferences = () => {
    try {
      return JSON.parse(localStorage.getItem("kletka.preferences") ?? "").data ?? {};
    } catch {
      return {}; // The app reports blocked or damaged storage.
    }
  };
  const { lang, dark } = isEmbedded ? {} : preferences();
  const wishes = [new URLSearchParams(location.search).get("lang"), lang, ...navigator.languages];
  root.lang = wishes.map((tag) => String(tag).split("-")[0]).find((code) => code === "en" || code === "ru") ?? "en";
  if (typeof dark === "boolean") root.dataset.theme = dark ? "dark" : "light";

  /** @param {string} id @param {boolean} shown */
  const show = (id, shown) => {
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => show(id, shown));
    else document.getElementById(id)?.toggleAttribute("hidden", !shown);
  };
  /** @param {string} id @param {() => void} action */
  const onPress = (id, action) =>
    addEventListener("click", ({ target }) => target instanceof Element && target.closest(`#${id}`) && action());

  // The pages that fill the window leave room for the notices, so that none covers a control.
  addEventListener("DOMContentLoaded", () => {
    const notices = document.getElementById("notices");
    const measure = () => root.style.setProperty("--notices", `${notices?.offsetHeight}px`);
    if (notices) new ResizeObserver(measure).observe(notices);
  });

  const painted = new Promise((resolve) => {
    const willTell = !document.hidden && PerformanceObserver.supportedEntryTypes.includes("paint");
    if (willTell) new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    else resolve(null);
    // A frame that is out of sight is never painted.
    setTimeout(resolve, 500);
  });
  Object.assign(window, { painted });

  // The smallest module that has a SIMD type in it.
  const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
  const supported = typeof WebAssembly === "object" && WebAssembly.validate(probe);
  const fail = () => show(supported ? "failure" : "unsupported", true);
  if (!supported) fail();
  // Once the app has started, only a trap in its own code stops it. Other promises may be an extension's.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (!("wasm" in window) || reason instanceof WebAssembly.RuntimeError) fail();
  });
  addEventListener(
    "error",
    (event) => {
      const thrown = event instanceof ErrorEvent && event.error;
      if (thrown || event.target instanceof HTMLScriptElement) fail();
    },
    true,
  );
  onPress("reload", () => location.reload());

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  const workers = () => navigator.serviceWorker;
  /** Whether another tab has taken an update, so that this page is older than the release that is kept. */
  let isBehind = false;
  const offer = () => show("update", isBehind || Boolean(registration?.waiting && workers().controller));
  // The first worker that takes charge of a page is usually of the same release, so its copy of the page is asked for.
  const compareReleases = async () => {
    isBehind = !(await (await fetch("./")).text()).includes(`data-release="${root.dataset.release}"`);
    offer();
  };
  if (isKeptOffline) workers()?.addEventListener("controllerchange", () => compareReleases().catch(() => {}));
  const watch = () => registration?.installing?.addEventListener("statechange", offer);
  const register = async () => {
    registration = await workers().register("service-worker.js", { updateViaCache: "none" });
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
  };
  onPress("later", () => show("update", false));
  onPress("accept", () => {
    if (!registration?.waiting) location.reload();
    workers().addEventListener("controllerchange", () => location.reload());
    registration?.waiting?.postMessage("take over");
  });

  // Only a release has a service worker. Without it, the site works online.
  // It fetches every game, so it waits until the one that is wanted has come and is drawn.
  // If it could not be installed, it is tried again at the next sign that the network works.
  addEventListener("started", () => {
    if (!isKeptOffline) return;
    let timer = 0;
    const registerSoon = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (!registration?.active) register().catch(() => {});
      }, 800);
    };
    addEventListener("download", registerSoon);
    addEventListener("online", registerSoon);
    registerSoon();
  });
}
