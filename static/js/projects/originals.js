import { starterText } from "../launch/defaults.js";
import { route } from "../token.js";
import { programOf, stem } from "./project.js";

/** @import { Compiled } from "../protocol.js" */
/** @import { Project } from "./project.js" */

/**
 * @typedef {{ title: string, text: string[], try: string, next?: string }} Lesson
 *
 * An example, or the server's launch, as web/project.go writes it.
 * @typedef {Project & { lesson?: Lesson, saved?: string, compiled?: Compiled }} Original
 */

/** The examples and the server's launch, which the page reads and never writes. */
export class Originals {
  /** @param {Map<string, string>} names by their ids */
  constructor(names) {
    this.names = names;
  }

  /**
   * @param {string} id
   * @returns {Promise<Original>}
   */
  async fetch(id) {
    const name = this.names.get(id) ?? id;
    const unreachable = () => {
      throw new Error(`${name} cannot be opened, since the page's server does not answer.`);
    };
    const url = id === "launch" ? route("launch.json") : `examples/${encodeURIComponent(id)}.json`;
    const response = await fetch(url).catch(unreachable);
    if (response.status === 409) throw new Error(`${name} cannot be opened: ${await response.text()}`);
    if (!response.ok) throw new Error(`${name} cannot be opened: the server refused it. Open its address again.`);
    const original = await response.json().catch(unreachable);
    const files = original.files ?? [];
    // A program that is served alone has no launch file yet.
    return { ...original, files, launchText: original.launchText || starterText(files[0]?.name ?? "") };
  }

  /**
   * The lesson that a project was made from, by whatever way it has come.
   * @param {Project} project
   */
  async lessonOf(project) {
    const id = stem(programOf(project)?.name ?? "");
    if (!/^\d/.test(id) || !this.names.has(id)) return undefined;
    return (await this.fetch(id).catch(() => undefined))?.lesson;
  }
}
