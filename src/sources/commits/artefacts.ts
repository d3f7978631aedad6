import { posix } from "node:path";

/** The files that are kept in step with the code, by the chore that does it. */
export const ARTEFACTS = {
  snapshots:
    /\.(?:snap|golden|ambr|stderr)$|\.(?:approved|verified)\.\w+$|(?:^|\/)(?:\w*(?:snapshots|snaps|cassettes|recordings)_*|golden|goldens|testdata)\//,
  lockfile:
    /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|bun\.lockb?|go\.sum|(?:yarn|Cargo|uv|poetry|Gemfile|composer|pubspec|mix)\.lock)$/,
  changelog:
    /(?:^|\/)(?:CHANGE(?:LOG|S)|HISTORY|NEWS)(?:\.(?:md|rst|txt))?$|(?:^|\/)(?:\.changeset|changelog\.d|newsfragments|\.changes\/unreleased)\/(?!README)[^/]+\.(?:md|rst|ya?ml)$/,
  translations:
    /(?:^|\/)(?:_?locales?|i18n|l10n|lang|translations?|messages|[\w-]+\.lproj|values(?:-[\w-]+)?)\/.*\.(?:json|ya?ml|po|arb|strings|xml|properties|ftl|[jt]s|php)$/i,
};

export type Artefact = keyof typeof ARTEFACTS;

export const artefactsAmong = (files: readonly string[], kind: Artefact): string[] =>
  files.filter((file) => ARTEFACTS[kind].test(file));

/** A change to these adopts, upgrades or tunes a tool. Nobody forgot anything. */
export const isToolSetup = (file: string): boolean =>
  /^\.(?:github|husky|circleci|vscode)\//.test(file) ||
  /^\.?(?:eslint|prettier|biome|golangci|ruff|rubocop|swiftlint|swiftformat|rustfmt|clippy|oxlint|oxfmt|pre-commit|lefthook|editorconfig|tsconfig|pyright|mypy|git-blame)/.test(
    posix.basename(file),
  );

const SOURCE_LANGUAGE = /(?<=^|[/._-])en(?:[-_]US)?(?=[/.])/;

export const isSourceLanguage = (file: string): boolean => SOURCE_LANGUAGE.test(file);

/** Whether `file` has the path of `source`, but for the language. */
export function translates(file: string, source: string): boolean {
  const [before = "", after = ""] = source.split(SOURCE_LANGUAGE);
  const language = file.slice(before.length, file.length - after.length);
  return file !== source && file === before + language + after && /^[a-z]{2,3}(?:[-_]\w{2,4})?$/.test(language);
}
