// Serves dist/ on the port in PORT; or on 8080, or any other that is free.
//
// Unless KLETKA_RELAY names a broker, one is embedded. A copy is then served, so that dist/ stays fit for any host.

import { rmSync } from "node:fs";
import { embedBroker } from "./broker.js";
import { copyWithRelay } from "./relay.js";
import { serve } from "./server.js";

const { PORT: wanted, KLETKA_RELAY: relay } = process.env;
const site = relay ? "dist" : copyWithRelay("dist", "/relay");
if (!relay) process.on("exit", () => rmSync(site, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

try {
  const { url, server } = await (wanted ? serve(site, Number(wanted)) : serve(site, 8080).catch(() => serve(site)));
  if (!relay) await embedBroker(server);
  console.log(`\nKletka is at ${url.replace("127.0.0.1", "localhost")}  (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: cannot serve on port ${wanted}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
