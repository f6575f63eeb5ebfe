// Serves dist/ on the port in PORT; or on 8080, or any other that is free.

import { serve } from "./server.js";

const wanted = process.env.PORT;
try {
  const { url } = await (wanted ? serve("dist", Number(wanted)) : serve("dist", 8080).catch(() => serve("dist")));
  console.log(`\nKletka is at ${url.replace("127.0.0.1", "localhost")}  (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: cannot serve on port ${wanted}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
