// The page loads this module ahead of the rest, so that the browser's engine starts while they are still on their way.

import { route } from "./token.js";

/** @param {"server" | "personal" | "wasm" | "editor" | "host"} part */
export const has = (part) => part in document.body.dataset;

/** A running program's memory is in the server, so only that can debug it. */
export const wantsBrowser =
  !has("server") || (!has("host") && new URLSearchParams(location.search).get("engine") === "browser");

function startWorker() {
  const url = new URL("worker.js", import.meta.url);
  if (has("server")) url.searchParams.set("compile", route("compile").href);
  const worker = new Worker(url, { type: "module" });
  /** @type {string[]} What it says before anyone listens. */
  const early = [];
  worker.onmessage = ({ data }) => early.push(data);
  return { worker, early, failed: new Promise((resolve) => worker.addEventListener("error", resolve)) };
}

/** The browser's engine, unless the server's is in use. */
export const browserEngine = wantsBrowser && has("wasm") ? startWorker() : undefined;
