import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

export const root = join(import.meta.dirname, "../..");
export const binary = join(root, "bin/gpuweb");

export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

// Without a chromium on PATH, Playwright uses the one that it installs itself.
export const launchOptions = { executablePath: onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] };

/** Starts `gpuweb serve`, on a free port unless one is named. `stop` resolves to its exit status. */
export async function serve(args = [], program = binary, env = process.env) {
  const child = spawn(program, ["serve", "--listen", "127.0.0.1:0", ...args], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!line) throw new Error(`${program} serve printed nothing`);
  return {
    url: /http:\S+/.exec(line)[0],
    async stop(signal = "SIGINT") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Exports the site to a folder, and serves that gzipped under a sub-path, as a plain file host does. `sent` counts bytes. */
export async function hostSite(folder) {
  execFileSync(binary, ["export", folder]);
  const files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(`/course/gpu/${relative(folder, path)}`, gzipSync(await readFile(path)));
  }
  const host = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    if (!files.has(path)) return response.writeHead(404).end();
    site.sent += files.get(path).length;
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(files.get(path));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${host.address().port}/course/gpu/`;
  const site = { url, sent: 0, stop: () => host.close().closeAllConnections() };
  return site;
}
