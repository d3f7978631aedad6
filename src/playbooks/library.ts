import { posix } from "node:path";
import { unique } from "../domain/collections.js";
import type { FileChange, FileTree } from "../domain/files.js";
import { insideRepository, isPlaybookPath, throughLink } from "../domain/paths.js";
import type { Settings } from "../settings/schema.js";
import { decode, type Decoded, encode, plainText } from "../text/encoding.js";

/** A repository's playbooks and instruction files, read once so that planning needs no I/O. */
export interface Playbooks {
  /** By real path. Logs are left out: they are neither targets nor rules. */
  files: ReadonlyMap<string, Decoded>;
  /** The real path behind each link or import-only stub; undefined if it leads nowhere that we may write. */
  aliases: ReadonlyMap<string, string | undefined>;
  /** The files that each file pulls in with `@path`. */
  imports: ReadonlyMap<string, string[]>;
  /** Every path in the repository. */
  paths: ReadonlySet<string>;
  links: ReadonlySet<string>;
  isLog(path: string): boolean;
}

const INSTRUCTIONS = [
  /^(AGENTS(\.override)?|CLAUDE|GEMINI)\.md$/i,
  /^\.(cursor|windsurf|cline)rules$/,
  /^\.claude\/(CLAUDE\.md|rules\/.+\.md)$/,
  /^\.cursor\/rules\/.+\.mdc?$/,
  /^\.(clinerules|windsurf\/rules)\/.+\.md$/,
  /^\.github\/(copilot-instructions\.md|instructions\/.+\.instructions\.md)$/,
  /^agents\/(playbooks\/[^/]+|rules\/RULES)\.md$/,
  /^\.(squad|ai-team)\/agents\/[^/]+\/charter\.md$/,
  /(^|\/)\.?ralph\/(AGENTS|CLAUDE)\.md$/,
];

/** Files that agents read only in one package or for one task. They are loaded once a rule of ours stands in them. */
const FURTHER_INSTRUCTIONS = [
  /(^|\/)(AGENTS?|CLAUDE|GEMINI|QWEN|WARP|SKILL|CONTRIBUTING)(\.\w+)?\.md$/i,
  /(^|[/._-])(conventions|guidelines|instructions|playbooks?|rules|standards|style-?guide)[/.]/i,
  /(^|\/)\.(cursor|windsurf|cline)rules(\/|$)/,
  /(^|\/)\.(claude|github|codex|gemini|agents?|kiro|opencode)\/(agents|commands|prompts|skills|steering)\//,
];

/** Whether a file's name or place says that it tells agents what to do. */
export const mayInstruct = (path: string): boolean =>
  [...INSTRUCTIONS, ...FURTHER_INSTRUCTIONS].some((pattern) => pattern.test(path));

export interface LoadOptions {
  settings: Pick<Settings, "playbooks" | "rulesFile">;
  isLog: (path: string) => boolean;
  /** Files that amendments point at. */
  targets: readonly string[];
}

export async function loadPlaybooks(tree: FileTree, { settings, isLog, targets }: LoadOptions): Promise<Playbooks> {
  const files = new Map<string, Decoded>();
  const imports = new Map<string, string[]>();
  const pointers = new Map<string, string | undefined>();
  const named = [...Object.values(settings.playbooks), ...(settings.rulesFile ? [settings.rulesFile] : []), ...targets];
  const found = [...tree.paths].filter((path) => INSTRUCTIONS.some((pattern) => pattern.test(path)));
  const queue = new Set(unique([...found, ...named]));
  for (const path of queue) {
    const content = tree.paths.has(path) && !isLog(path) ? await tree.read(path) : undefined;
    if (!content) continue;
    const text = plainText(content);
    const beside = (target: string) =>
      posix.isAbsolute(target) ? undefined : insideRepository(posix.join(posix.dirname(path), target));
    // Where git cannot make links, it checks out a plain file that holds the link's target.
    const linked = tree.links.has(path) || (/^[\w./-]+\.md$/.test(text) && tree.paths.has(beside(text) ?? ""));
    const imported = linked
      ? []
      : importsIn(text)
          .flatMap((target) => beside(target) ?? [])
          .filter((target) => tree.paths.has(target) && isPlaybookPath(target));
    if (linked) pointers.set(path, beside(text));
    else if (isPlaybookPath(path)) files.set(path, decode(content));
    if (imported.length && isStub(text))
      pointers.set(path, imported.find((target) => /AGENTS\.md$/.test(target)) ?? imported[0]);
    imports.set(path, imported);
    for (const next of [pointers.get(path) ?? "", ...imported]) if (isPlaybookPath(next)) queue.add(next);
  }
  const aliases = new Map([...pointers.keys()].map((path) => [path, follow(path, pointers)]));
  return { files, aliases, imports, paths: tree.paths, links: tree.links, isLog };
}

function importsIn(text: string): string[] {
  return [...text.matchAll(/(?<![^\s])@([\w./-]{1,300}\.\w{2,8})/g)].flatMap((match) => match[1] ?? []);
}

/** Nothing but imports, a title and comments. "See @AGENTS.md" counts. */
function isStub(text: string): boolean {
  const lines = text.split("\n").map((line) => line.trim());
  const isImport = (line: string) => /^(?:(?:see|read|follow|import):? )?@\S+$/i.test(line);
  return lines.every(
    (line) => !line || line.startsWith("#") || isImport(line) || (line.startsWith("<!--") && line.endsWith("-->")),
  );
}

function follow(path: string, pointers: ReadonlyMap<string, string | undefined>): string | undefined {
  let at: string | undefined = path;
  for (let hops = 0; at !== undefined && pointers.has(at); hops++) at = hops < 10 ? pointers.get(at) : undefined;
  return at !== undefined && isPlaybookPath(at) ? at : undefined;
}

/** The file that an edit of `path` would really change, or undefined if we may not write there. */
export function realTarget(playbooks: Playbooks, path: string): string | undefined {
  const real = playbooks.aliases.has(path) ? playbooks.aliases.get(path) : path;
  if (real === undefined || !isPlaybookPath(real) || playbooks.isLog(real)) return undefined;
  return throughLink(real, playbooks.links) ? undefined : real;
}

export const textOf = (playbooks: Playbooks, path: string): string => playbooks.files.get(path)?.text ?? "";

export function playbookChange(playbooks: Playbooks, path: string, text: string | undefined): FileChange {
  return {
    path,
    content: text === undefined ? undefined : encode({ text, encoding: playbooks.files.get(path)?.encoding ?? "utf8" }),
  };
}
