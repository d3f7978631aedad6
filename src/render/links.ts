import type { Citation } from "../domain/proposal.js";
import type { Place } from "../domain/reflection.js";
import { inertCell } from "../text/escape.js";

const encodePath = (path: string) =>
  path
    .split("/")
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29")))
    .join("/");

/** A link to a pull request adds a line to its timeline, unless it goes through this host. Enterprise servers have none. */
const withoutBacklink = (url: string) =>
  url.replace(/^https:\/\/github\.com(?=\/[^/]+\/[^/]+\/pull\/)/, "https://redirect.github.com");

/** The entry's line at a fixed commit. Markdown needs `plain=1`, or GitHub renders it and drops the anchor. */
export function lineUrl(
  { file, line, commit, url }: Place,
  repositoryUrl: string | undefined,
  head: string | undefined,
): string | undefined {
  if (url !== undefined) return /^https?:\/\/[^\s()<>|]+$/.test(url) ? withoutBacklink(url) : undefined;
  const sha = commit ?? head;
  if (repositoryUrl === undefined || sha === undefined || !/^[\da-f]+$/.test(sha)) return undefined;
  if (!file) return `${repositoryUrl}/commit/${sha}`;
  return `${repositoryUrl}/blob/${sha}/${encodePath(file)}${/\.md\w?$/i.test(file) ? "?plain=1" : ""}#L${line}`;
}

export function lineLink(
  place: Place & { pull?: number },
  repositoryUrl: string | undefined,
  head: string | undefined,
): string {
  const url = lineUrl(place, repositoryUrl, head);
  const label = place.file
    ? inertCell(`${place.file.split("/").at(-1) ?? ""}:${place.line}`)
    : place.pull === undefined
      ? inertCell(place.commit?.slice(0, 7) ?? "link")
      : inertCell(`PR ${place.pull}`);
  return url ? `[${label}](${url})` : label;
}

export function citationLink(
  { file, line = 1, commit = "", url }: Citation,
  repositoryUrl: string,
  head: string | undefined,
): string {
  if (url !== undefined) return lineLink({ file: "", line, url }, repositoryUrl, head);
  if (file !== undefined) return lineLink({ file, line, commit: commit || undefined }, repositoryUrl, head);
  return /^[\da-f]+$/.test(commit) ? `[${commit.slice(0, 7)}](${repositoryUrl}/commit/${commit})` : "";
}

export const citationText = ({ text, file, line = 1, commit, url }: Citation): string =>
  `${text} (${file === undefined ? (url ?? commit?.slice(0, 7) ?? "") : placeText({ file, line, commit })})`;

export const compareUrl = (repositoryUrl: string, base: string, branch: string): string =>
  `${repositoryUrl}/compare/${encodePath(base)}...${encodePath(branch)}?expand=1`;

/** A place as plain text. */
export const placeText = ({ file, line, commit, url }: Place): string =>
  url ?? [file && `${file}:${line}`, commit?.slice(0, 7)].filter(Boolean).join(" at ");
