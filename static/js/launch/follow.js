import { bodyOf, defaultGrid, followMark } from "./defaults.js";
import { fitArguments, kernelOf, signatureOf } from "./fit.js";

/** @import { Arg, Kernel, Launch } from "../protocol.js" */

/**
 * The launch that goes with a program that has just been built, or nothing if the launch is to stay as it is.
 * It follows when the kernel's name or parameters have changed, and when the page made it up and it does not load.
 * @param {{ launch: Launch, launchText: string, loads: boolean, source: string }} now
 * @param {Kernel[]} kernels
 * @param {Kernel | undefined} previous the kernel that was built before
 * @param {Map<string, Arg>} own the arguments that the user has given to any of the kernels
 * @returns {Launch | undefined}
 */
export function followProgram({ launch, launchText, loads, source }, kernels, previous, own) {
  const isMadeUp = launchText.includes(followMark);
  const named = kernelOf(launch, kernels);
  const wasNamed = previous && (!launch.kernel || launch.kernel === previous.name);
  if (previous ? !wasNamed || (named && signatureOf(named) === signatureOf(previous)) : loads || !isMadeUp) return;
  const survivor = kernels.find(({ name }) => name === previous?.name);
  const kernel = named ?? survivor ?? kernels[0];
  if (!kernel) return;
  const grid = isMadeUp && !launch.arg ? defaultGrid(kernel, bodyOf(source, kernel)) : {};
  const chosen = { ...launch, ...grid, kernel: kernels.length > 1 || launch.kernel ? kernel.name : undefined };
  const past = { previous: previous && { ...previous, name: kernel.name }, own, follows: isMadeUp };
  return fitArguments(chosen, kernel, source, past);
}
