// Preloaded into Node for the WebAssembly tests. Like the page's worker, it hands Go its own memory,
// which the engine that generates WebAssembly needs.
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  globalThis.gpuwebMemory = made.instance.exports.mem;
  return made;
};
