// The brokers that the tests start on loopback. Mosquitto and nginx run with the settings that the docs give.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Aedes } from "aedes";
import { embedBroker } from "../../scripts/lib/broker.js";
import { inProject } from "../../scripts/lib/browser.js";
import { mustReplace } from "../../scripts/lib/files.js";
import { freePort, listen } from "../../scripts/lib/ports.js";
import { expect } from "./test.ts";

export interface Service {
  port: number;
  stop(): Promise<unknown>;
}

export type Changes = Record<string, string>;

const MOSQUITTO = "/usr/sbin/mosquitto";
const NGINX = "/usr/sbin/nginx";
const STREAM_MODULE = "/usr/lib/nginx/modules/ngx_stream_module.so";

export const HAS_MOSQUITTO = existsSync(MOSQUITTO);
export const HAS_NGINX = existsSync(NGINX) && existsSync(STREAM_MODULE);

/** With a `login`, as `user:password`, it refuses every other. */
export async function embedded(login?: string, keepsForMs?: number): Promise<Service & { broker: Aedes }> {
  const server = createServer();
  const broker = await embedBroker(server, keepsForMs);
  if (login) broker.authenticate = (_, user, password, done) => done(null, `${user}:${password}` === login);
  return { broker, port: await listen(server), stop: async () => server.close() };
}

/** The block of `docs/deploy.md` that begins with a comment naming `file`, with these parts replaced. */
function documented(file: string, changes: Changes = {}): string {
  const blocks = readFileSync(inProject("docs/deploy.md"), "utf8").split(/^```.*\n/m);
  const block = blocks.find((text) => text.startsWith(`# ${file}`)) ?? "";
  return Object.entries(changes).reduce((text, [from, to]) => mustReplace(text, from, () => to), block);
}

/** Both programs give up root's rights, and must still be able to read it. */
function openFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "kletka-"));
  chmodSync(folder, 0o755);
  return folder;
}

const answers = (port: number): Promise<boolean> =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(socket.destroy().destroyed));
    socket.on("error", () => resolve(false));
  });

async function run(program: string, words: string[], folder: string, port: number): Promise<Service> {
  const child = spawn(program, words, { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const ended = once(child, "exit").then(() => rmSync(folder, { recursive: true }));
  await expect.poll(async () => (await answers(port)) || log).toBe(true);
  return { port, stop: () => Promise.all([child.kill(), ended]) };
}

/** `faults` are replacements in the documented settings and rights. */
export async function mosquitto(faults: { settings?: Changes; rights?: Changes } = {}): Promise<Service> {
  const [folder, port] = [openFolder(), await freePort()];
  const [settings, rights] = [join(folder, "kletka.conf"), join(folder, "kletka.acl")];
  writeFileSync(rights, documented("/etc/mosquitto/kletka.acl", faults.rights));
  const changes = {
    "listener 1883": `listener ${await freePort()}`,
    "listener 9001": `listener ${port}`,
    "/etc/mosquitto/kletka.acl": rights,
    ...faults.settings,
  };
  writeFileSync(settings, documented("/etc/mosquitto/conf.d/kletka.conf", changes));
  return run(MOSQUITTO, ["-c", settings], folder, port);
}

/** Serves `site`, and passes `/relay` on to the broker. */
export async function nginx(site: string, broker: Service): Promise<Service> {
  const [folder, port, throttle] = [openFolder(), await freePort(), await freePort()];
  chmodSync(site, 0o755);
  const stream = documented("/etc/nginx/nginx.conf", { ":9002": `:${throttle}`, ":9001": `:${broker.port}` });
  const relay = documented("The relay, within the server block", { ":9002": `:${throttle}` });
  const server = documented("/etc/nginx/conf.d/kletka.conf", {
    "listen 80": `listen 127.0.0.1:${port}`,
    "root /var/www/kletka;": `root ${site};\n${relay}`,
  });
  const zones = documented("/etc/nginx/conf.d/kletka-limits.conf");
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${folder}/${use};`);
  const settings = join(folder, "nginx.conf");
  writeFileSync(
    settings,
    `load_module ${STREAM_MODULE}; daemon off; pid ${folder}/pid; error_log stderr; events {}
    ${stream} http { access_log off; ${paths.join(" ")}\n${zones}${server} }`,
  );
  return run(NGINX, ["-e", "stderr", "-c", settings], folder, port);
}
