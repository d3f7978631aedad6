import { posix } from "node:path";
import { frontMatterOf } from "./front-matter.js";

/** Where in a project its notes lie, if not at its top. */
const NOTES = /(?:^|\/)(?:docs?|tasks|notes|\.[^/]+)$/i;
const IN_WORKSPACE = /(?:^|\/)(?:packages|apps|services|libs|crates|modules)\/(?:@[^/]+\/)?[^/]+$/i;
/** What lies here is written for readers. */
const FOR_READERS =
  /(?:^|\/)(?:docs?|documentation|(?:web)?site|content|blog|wiki|book|skills|references?|(?:lesson|course|chapter|tutorial|guide|exercise|week|day)s?[-_ ]?\d*|\d+[-_ ][^/]*)(?:\/|$)/i;

/** Whether a file lies at the top of the repository or of one of its packages, or among the notes there. */
export function isAtHome(path: string): boolean {
  const home = posix.dirname(path).replace(NOTES, "");
  return !FOR_READERS.test(home) && (!home.includes("/") || IN_WORKSPACE.test(home));
}

/** Whether a file tells of its folder. */
export const isAboutFolder = (path: string): boolean =>
  /^_?(?:memory|index|readme|template)\.md$/i.test(posix.basename(path));

/** A skill's folder; what an agent installs in its own folder; a plugin's parts; commands at the top. */
const TOOL =
  /(?:^|\/)(?:skills\/[^/]+|\.(?:config\/)?[^/]+\/(?:skills|plugins|commands?|prompts)|plugins\/[^/]+\/(?:commands|agents|references))\/|^commands\//i;

/** Whether a page comes with a tool, and so tells of that tool or how to keep a log. A loop may run in its skill. */
export const shipsWithTool = (path: string): boolean =>
  TOOL.test(withinPackage(path)) && !/^progress/i.test(posix.basename(path));

/** A package may itself be named "skills". */
function withinPackage(path: string): string {
  const names = path.split("/");
  return (IN_WORKSPACE.test(names.slice(0, 2).join("/")) ? names.slice(2) : names).join("/");
}

const SITE_KEYS = /^(?:layout|permalink|slug|sidebar\w*|nav_order|weight)$/;

/** A page of a product's site tells its generator where it goes. */
export const isUnpublished = (text: string): boolean =>
  ![...frontMatterOf(text).keys()].some((key) => SITE_KEYS.test(key));
