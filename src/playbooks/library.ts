import { unique } from "../domain/collections.js";
import { RunError } from "../domain/errors.js";
import type { FileChange, FileTree } from "../domain/files.js";
import { isDataPath, isPlaybookPath, throughLink } from "../domain/paths.js";
import type { Settings } from "../settings/schema.js";
import { decode, type Decoded, encode, plainText } from "../text/encoding.js";
import { type Audience, audiencesOf } from "./audience.js";
import { type Generated, generatedFiles, sourceInBanner } from "./generated.js";
import { beside } from "./mentions.js";
import { INSTRUCTION_FILES, instructsAtRoot, packageOf } from "./names.js";
import { importsIn, isLinkText, pointedTo } from "./pointers.js";
import { isShipped } from "./shipped.js";

/** A repository's playbooks and instruction files, read once so that planning needs no I/O. */
export interface Playbooks {
  /** By real path. Logs are left out: they are neither targets nor rules. */
  files: ReadonlyMap<string, Decoded>;
  /** Those of them whose words are no rules of the team: skills whose lines are repaired, and what git ignores. */
  editOnly?: ReadonlySet<string>;
  /** The files of our own folder that a proposal may add to. They hold no rules. */
  data: ReadonlyMap<string, Decoded>;
  /** The real path behind each link, and each file that only points to another; undefined if it leads nowhere that we may write. */
  aliases: ReadonlyMap<string, string | undefined>;
  /** The files that each file pulls in with `@path`. */
  imports: ReadonlyMap<string, string[]>;
  generated: ReadonlyMap<string, Generated>;
  /** Those that git ignores, of the files and of the instruction files that could be created. */
  ignored: ReadonlySet<string>;
  /** Of the files that not everyone reads. */
  audiences: ReadonlyMap<string, Audience>;
  /** Every path in the repository. */
  paths: ReadonlySet<string>;
  links: ReadonlySet<string>;
  isLog(path: string): boolean;
}

export interface LoadOptions {
  settings: Pick<Settings, "playbooks" | "rulesFile">;
  isLog: (path: string) => boolean;
  /** Files that amendments point at. */
  targets: readonly string[];
  /** Folders that are projects of their own, each with a final slash. Their instruction files are not ours. */
  otherProjects?: readonly string[];
  ignoredAmong?: (paths: string[]) => Promise<string[]>;
}

/** A file that is not checked out costs a request. */
const MOST_IN_PACKAGES = 200;

export async function loadPlaybooks(tree: FileTree, options: LoadOptions): Promise<Playbooks> {
  const { settings, isLog, targets, ignoredAmong } = options;
  const { paths, links } = tree;
  const files = new Map<string, Decoded>();
  const imports = new Map<string, string[]>();
  const pointers = new Map<string, string | undefined>();
  const configured = Object.values(settings.playbooks);
  const named = [...configured, ...(settings.rulesFile ? [settings.rulesFile] : []), ...targets];
  const documents = [...paths].filter((path) => /(\.mdc?|rules)$/i.test(path));
  const needed = new Set([...documents.filter(instructsAtRoot), ...named]);
  const queue = new Set([...needed, ...inPackages(documents, paths, options)]);
  const read = (path: string) =>
    tree.read(path).catch((error: unknown) => {
      // A partial clone that cannot fetch a package's file is still of use.
      if (needed.has(path) || !(error instanceof RunError)) throw error;
      return undefined;
    });

  for (const path of queue) {
    const content = paths.has(path) && !isLog(path) ? await read(path) : undefined;
    if (!content) continue;
    const text = plainText(content);
    if (links.has(path) || isLinkText(text, path, paths)) pointers.set(path, beside(path, text.trim()));
    else {
      if (isPlaybookPath(path)) files.set(path, decode(content));
      imports.set(path, importsIn(text, path, paths));
      const target = pointedTo(text, path, paths);
      if (target !== undefined && !isLog(target)) pointers.set(path, target);
    }
    const further = [pointers.get(path), sourceInBanner(text, path, paths), ...(imports.get(path) ?? [])];
    for (const next of further) {
      if (next === undefined || !isPlaybookPath(next)) continue;
      queue.add(next);
      if (needed.has(path)) needed.add(next);
    }
  }

  const data = new Map<string, Decoded>();
  for (const path of [...paths].filter((each) => isDataPath(each) && !links.has(each)))
    data.set(path, decode((await tree.read(path)) ?? Buffer.alloc(0)));

  const aliases = new Map([...pointers.keys()].map((path) => [path, follow(path, pointers)]));
  const writable = unique([...queue, ...INSTRUCTION_FILES]).filter(
    (path) => isPlaybookPath(path) && !throughLink(path, links),
  );
  const ignored = new Set(await ignoredAmong?.(writable));
  const isNamed = (path: string) => named.some((each) => (aliases.get(each) ?? each) === path);
  return {
    files,
    editOnly: new Set([...ignored].filter((path) => files.has(path) && !isNamed(path))),
    data,
    aliases,
    imports,
    generated: generatedFiles(files, paths),
    ignored,
    audiences: audiencesOf({ files, aliases, imports }, configured, settings.rulesFile),
    paths,
    links,
    isLog,
  };
}

/** The instruction files of packages, the outermost first. */
function inPackages(
  documents: readonly string[],
  paths: ReadonlySet<string>,
  { otherProjects = [] }: LoadOptions,
): string[] {
  const depthOf = (path: string) => packageOf(path)?.split("/").length ?? 0;
  return documents
    .filter((path) => depthOf(path) && !otherProjects.some((folder) => path.startsWith(folder)))
    .filter((path) => !isShipped(path, paths))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, MOST_IN_PACKAGES);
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

const shelfOf = (path: string) => (isDataPath(path) ? "data" : "files");

/** A file that is not there yet is empty. */
export const fileOf = (playbooks: Playbooks, path: string): Decoded => playbooks[shelfOf(path)].get(path) ?? decode();

export const textOf = (playbooks: Playbooks, path: string): string => fileOf(playbooks, path).text;

/** The playbooks with one file's text replaced; undefined deletes the file. */
export function withText(playbooks: Playbooks, path: string, text: string | undefined): Playbooks {
  const files = new Map(playbooks[shelfOf(path)]);
  if (text === undefined) files.delete(path);
  else files.set(path, { ...fileOf(playbooks, path), text });
  return { ...playbooks, [shelfOf(path)]: files };
}

/** The playbooks with those of `more` that they lack. */
export function withFiles(playbooks: Playbooks, more: Playbooks["files"] = new Map()): Playbooks {
  const lacking = [...more].filter(([path]) => !playbooks.files.has(path));
  if (!lacking.length) return playbooks;
  const editOnly = new Set([...(playbooks.editOnly ?? []), ...lacking.map(([path]) => path)]);
  return { ...playbooks, files: new Map([...playbooks.files, ...lacking]), editOnly };
}

export function playbookChange(playbooks: Playbooks, path: string, text: string | undefined): FileChange {
  return {
    path,
    content: text === undefined ? undefined : encode({ ...fileOf(playbooks, path), text }, path),
  };
}

export const playbookChanges = (before: Playbooks, after: Playbooks): FileChange[] =>
  unique([before, after].flatMap(({ files, data }) => [...files.keys(), ...data.keys()]))
    .filter((path) => before[shelfOf(path)].get(path)?.text !== after[shelfOf(path)].get(path)?.text)
    .map((path) => playbookChange(before, path, after[shelfOf(path)].get(path)?.text));
