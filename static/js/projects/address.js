import { recall, remember } from "../settings.js";

/**
 * What the page's address names. A link's state is in the fragment, which no server sees.
 * @typedef {{ project?: string, example?: string, state?: string, register?: string }} Address
 */

const keys = /** @type {const} */ (["project", "example", "register"]);

/** @returns {Address} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const named = Object.fromEntries(keys.map((key) => [key, query.get(key) ?? undefined]));
  return { ...named, state: location.hash.slice(1) || undefined };
}

/** @param {Address} address */
export function urlOf(address) {
  const url = new URL(location.href);
  url.hash = address.state ?? "";
  for (const key of keys) {
    const value = address[key];
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  return url;
}

/**
 * @param {Address} address
 * @param {boolean} [isStep] lets Back return to what was open before
 */
export function writeAddress(address, isStep) {
  const url = urlOf(address);
  if (url.href !== location.href) history[isStep ? "pushState" : "replaceState"](null, "", url);
  remember("address", address, "sessionStorage");
}

/** A reload that comes right after a key can overtake the new address, so the tab remembers that too. */
export function recoverAddress() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const last = recall("address", "sessionStorage");
  if (visit?.type === "reload" && last) writeAddress(last);
}
