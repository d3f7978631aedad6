import { posix } from "node:path";
import { isPlaybookPath } from "../domain/paths.js";
import { sentencesOf } from "../text/code-spans.js";
import { blocksOf } from "../text/markdown.js";
import { beside, documentsNamed } from "./mentions.js";
import { mayInstruct } from "./names.js";
import { TAG } from "./tags.js";

/** The documents that a file pulls in with `@path`. */
export function importsIn(text: string, path: string, paths: ReadonlySet<string>): string[] {
  return [...text.matchAll(/(?<![^\s])@([\w./-]{1,300}\.\w{2,8})/g)]
    .flatMap(([, target = ""]) => beside(path, target) ?? [])
    .filter((target) => paths.has(target) && isPlaybookPath(target));
}

/** Where git cannot make links, it checks out a plain file that holds the link's target. */
export const isLinkText = (text: string, path: string, paths: ReadonlySet<string>): boolean =>
  /^[\w./-]+\.md$/.test(text.trim()) && paths.has(beside(path, text.trim()) ?? "");

/** The file that this one only points to, with imports or in prose. */
export function pointedTo(text: string, path: string, paths: ReadonlySet<string>): string | undefined {
  const imported = importsIn(text, path, paths);
  if (imported.length && isStub(text)) return imported.find((target) => /AGENTS\.md$/.test(target)) ?? imported[0];
  if (text.length > LONGEST_POINTER || TAG.test(text)) return undefined;

  const blocks = blocksOf(text, "playbook").filter(({ type }) => !["heading", "html", "rule"].includes(type));
  const prose = blocks.map((block) => block.text).join("\n");
  // A guide for contributors is written for people, whatever points to it.
  const named = documentsNamed(prose, path, paths).filter((each) => mayInstruct(each) && !/CONTRIBUTING/i.test(each));
  const [target] = named;
  if (target === undefined || named.some((each) => posix.basename(each) !== posix.basename(target))) return undefined;
  const sentences = blocks.flatMap((block) => sentencesOf(block.text.replace(/\s+/g, " ")));
  const points = (sentence: string) => sentence.includes(posix.basename(target)) || ABOUT_THE_FILES.test(sentence);
  return sentences.every(points) ? target : undefined;
}

const LONGEST_POINTER = 1200;

/** A sentence on where the instructions are kept, and so no instruction of the file's own. */
const ABOUT_THE_FILES =
  /\b(?:(?:this|that) (?:file|document)|instructions|guidance|guidelines|source of truth|read it)\b|\b(?:AGENTS|CLAUDE|GEMINI)\.md\b/i;

/** Nothing but imports, a title and comments. "See @AGENTS.md" counts. */
function isStub(text: string): boolean {
  const lines = text.split("\n").map((line) => line.trim());
  const isImport = (line: string) => /^(?:(?:see|read|follow|import):? )?@\S+$/i.test(line);
  return lines.every(
    (line) => !line || line.startsWith("#") || isImport(line) || (line.startsWith("<!--") && line.endsWith("-->")),
  );
}
