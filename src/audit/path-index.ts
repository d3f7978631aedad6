import { posix } from "node:path";
import { Minimatch } from "minimatch";
import { groupBy, unique } from "../domain/collections.js";
import { withoutTop } from "./listing.js";
import type { PathReference } from "./reference.js";

/** What a reference names among some files. */
export interface Match {
  /** A file, a folder with its final slash, or a glob, from the root. */
  path: string;
  /** The folder that the reference starts from to get there. */
  base: string;
  /** Whether that is one of its own bases. If not, it is only the end of the path. */
  isAnchored: boolean;
  files(): string[];
}

/** Brackets are no glob here: frameworks put them in the names of files. */
export const isGlob = (target: string): boolean => /\*|\{.*,.*\}/.test(target);

/** A pattern with more stars or braces is nobody's glob, and could take long to match. */
const MOST_WILDCARDS = 6;

export class PathIndex {
  private readonly byFolder = new Map<string, string[]>();
  private readonly files: ReadonlySet<string>;
  private readonly byName: Map<string, string[]>;

  constructor(paths: Iterable<string>) {
    this.files = new Set(paths);
    for (const path of this.files)
      for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
        const folder = path.slice(0, end + 1);
        const own = this.byFolder.get(folder) ?? [];
        this.byFolder.set(folder, own);
        own.push(path);
      }
    this.byName = groupBy([...this.files, ...this.byFolder.keys()], (path) => posix.basename(path));
  }

  has(path: string): boolean {
    return this.files.has(path) || this.byFolder.has(path);
  }

  /** The anchored matches first. */
  matches(reference: PathReference): Match[] {
    const { bases, target, mayBeTail } = reference;
    const anchored = [
      ...bases.flatMap((base) => this.from(base, target)),
      ...withoutTop(reference).flatMap((rest) => this.from("", rest)),
    ];
    const tails = mayBeTail ? this.tails(target) : [];
    return [...anchored, ...tails.filter(({ path }) => !anchored.some((each) => each.path === path))];
  }

  private from(base: string, target: string): Match[] {
    const path = posix.join(base, target);
    const found = [path.replace(/\/$/, ""), path.replace(/\/?$/, "/")].find((each) => this.has(each));
    return found === undefined ? this.globbed(path, base, true) : [this.matchOf(found, base, true)];
  }

  private matchOf(path: string, base: string, isAnchored: boolean): Match {
    return { path, base, isAnchored, files: () => this.byFolder.get(path) ?? [path] };
  }

  private tails(target: string): Match[] {
    const tail = target.replace(/^(?:\.\.\/)+|\/$/g, "");
    const found = (this.byName.get(posix.basename(tail)) ?? []).flatMap((path) => {
      const bare = path.replace(/\/$/, "");
      return `/${bare}`.endsWith(`/${tail}`) ? this.matchOf(path, bare.slice(0, -tail.length), false) : [];
    });
    return found.length ? found : this.globbed(`**/${target}`, "", false);
  }

  private globbed(glob: string, base: string, isAnchored: boolean): Match[] {
    const own = isAnchored ? glob : glob.slice("**/".length);
    if (!isGlob(own) || (own.match(/\*+|\{/g)?.length ?? 0) > MOST_WILDCARDS) return [];
    const pattern = glob.replace(/[[\]()?!+@\\]/g, "\\$&").replace(/\/$/, "");
    const matcher = new Minimatch(`${pattern}{,/**}`, { dot: true, nocomment: true, nonegate: true });
    const literals = unique(glob.replace(/\{.*\}/, "*").split(/[*/]+/));
    const files = [...this.files].filter(
      (path) => literals.every((part) => path.includes(part)) && matcher.match(path),
    );
    return files.length ? [{ path: glob, base, isAnchored, files: () => files }] : [];
  }
}
