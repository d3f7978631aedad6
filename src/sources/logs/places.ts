import { Minimatch } from "minimatch";
import { memoize, unique } from "../../domain/collections.js";
import type { LogFormat } from "./format.js";

export interface Places {
  /** One cheap test, which nearly every path of a repository fails. */
  mayHold(path: string): boolean;
  formatAt(path: string): LogFormat | undefined;
  /** Whether a place lies in this folder by name, not just by a wildcard. */
  leadsTo(folder: string): boolean;
}

export const matcher = (glob: string): Minimatch =>
  new Minimatch(glob, { dot: true, nocase: true, nonegate: true, nocomment: true });

/** Compiling every glob takes longer than matching, and few are ever needed. */
const compiled = memoize(matcher);

/** The longest stretch of a glob that every path which it matches holds. */
const clueOf = (glob: string): string =>
  glob
    .toLowerCase()
    .split(/\*\*\/|\[[^\]]*\]|[*?]/)
    .reduce((longest, part) => (part.length > longest.length ? part : longest));

/** An ignored folder of this name is mostly a built site, of any size. */
const BUILT = /(?:^|\/)docs$/i;

export function placesOf(formats: readonly LogFormat[]): Places {
  const places = formats.flatMap((format) => format.globs.map((glob) => ({ format, clue: clueOf(glob), glob })));
  const anyClue = new RegExp(unique(places.map(({ clue }) => clue.replace(/[^\w/-]/g, "\\$&"))).join("|"), "i");
  const routes = formats
    .flatMap(({ globs }) => globs)
    .flatMap((glob) => {
      const [, anywhere, folder, rest = ""] = /^(\*\*\/)?([^*?[/]+)(\/.*)/.exec(glob) ?? [];
      if (folder === undefined) return [];
      // Below "docs", a wildcard would lead into every built folder.
      if (BUILT.test(folder) && rest.startsWith("/*")) return [];
      return [{ anywhere, folder: folder.toLowerCase(), glob: folder + rest }];
    });

  return {
    mayHold: (path) => anyClue.test(path),
    formatAt(path) {
      const lower = path.toLowerCase();
      return places.find(
        ({ format, clue, glob }) =>
          lower.includes(clue) && compiled(glob).match(path) && (format.liesAt?.(path) ?? true),
      )?.format;
    },
    leadsTo(path) {
      const names = path.toLowerCase().split("/");
      return (
        !BUILT.test(path) &&
        routes.some(({ anywhere, folder, glob }) => {
          const at = anywhere ? names.lastIndexOf(folder) : 0;
          return names[at] === folder && compiled(glob).match(names.slice(at).join("/"), true);
        })
      );
    },
  };
}
