import type { Entry } from "../../../evidence/entry.js";
import { type Reader } from "../format.js";
import { type Section } from "./outline.js";
/** Makes a reader from one that takes a section at a time, and adds when and how often each entry happened. */
export declare function bySection(entriesIn: (section: Section) => Entry[]): Reader;
