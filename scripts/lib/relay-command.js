// The command `scripts/relay`.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkBroker } from "./broker-check.js";
import { findPages, parseRelay, pointAtRelay } from "./relay.js";

const USAGE = `Usage: scripts/relay [options] RELAY

Checks the broker at RELAY, and if it passes, points the built site at it. RELAY looks like
wss://broker.example/mqtt, wss://USER:PASSWORD@broker.example/mqtt, or /relay for the site's own host.

  --site FOLDER    The built site. The default is the project's dist/
  --address URL    The site's public address, which a RELAY like /relay needs. The default is KLETKA_ADDRESS
  --check-only     Leave the site as it is
  --no-check       Do not connect to the broker
  --remove         Take the relay out of the site. No RELAY is given`;

const { values: options, positionals } = parseOrExit();

function parseOrExit() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        site: { type: "string", default: fileURLToPath(new URL("../../dist", import.meta.url)) },
        address: { type: "string", default: process.env.KLETKA_ADDRESS ?? "" },
        "check-only": { type: "boolean" },
        "no-check": { type: "boolean" },
        remove: { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
  } catch (error) {
    return exitWith(error);
  }
}

/** @param {unknown} error @returns {never} */
function exitWith(error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}

/**
 * The address at which a browser on the site would reach the relay.
 * @param {import("./relay.js").Relay} relay @param {URL | undefined} site
 */
function socketAddress(relay, site) {
  if (!relay.source && !site) {
    throw new Error(`${relay.address} lies on the site's own host. Name the site with --address, or use --no-check`);
  }
  const socket = new URL(relay.address, site?.href.replace(/^http/, "ws"));
  if (socket.protocol === "ws:" && !/^(localhost|127\.0\.0\.1)$/.test(socket.hostname)) {
    if (site?.protocol === "https:") throw new Error("a browser lets a site on HTTPS use only wss://");
    console.log("note: ws:// works only for a site on plain HTTP");
  }
  return socket.href;
}

/** Prints the checklist, and says whether the broker has passed. @param {import("./relay.js").Relay} relay */
async function passes(relay) {
  if (options.address && !(/^https?:/.test(options.address) && URL.canParse(options.address))) {
    throw new Error("the site's address must look like https://example.org/");
  }
  const site = options.address ? new URL(options.address) : undefined;
  const address = socketAddress(relay, site);
  console.log(`Checking ${address}`);
  let hasPassed = true;
  for await (const { verdict, need, cause } of checkBroker({ ...relay, address, origin: site?.origin })) {
    console.log(`  ${verdict.padEnd(7)} ${need}${cause ? `\n          ${cause}` : ""}`);
    hasPassed &&= verdict !== "FAILED";
  }
  return hasPassed;
}

async function run() {
  if (options.help) return console.log(USAGE);
  const modes = [options["check-only"], options["no-check"], options.remove].filter(Boolean);
  if (positionals.length !== (options.remove ? 0 : 1) || modes.length > 1) throw new Error(`\n${USAGE}`);
  const relay = options.remove ? undefined : parseRelay(positionals[0] ?? "", "the relay");
  if (!options["check-only"]) findPages(options.site);
  if (relay && !options["no-check"] && !(await passes(relay))) {
    throw new Error("the broker lacks what Battleship needs, and the site is unchanged. See docs/deploy.md");
  }
  if (options["check-only"]) return console.log("The broker has all that Battleship needs.");
  const hasChanged = pointAtRelay(options.site, relay);
  const state = relay ? `uses the relay ${relay.address}` : "has no relay";
  console.log(`${options.site} ${hasChanged ? `now ${state}. Upload it again.` : `${state} already.`}`);
}

await run().catch(exitWith);
