import type { Evidence } from "../domain/pattern.js";
type Place = Pick<Evidence, "file" | "line" | "commit">;
/** The entry's line at a fixed commit. Markdown needs `plain=1`, or GitHub renders it and drops the anchor. */
export declare function lineUrl({ file, line, commit }: Place, repositoryUrl: string | undefined, head: string | undefined): string | undefined;
export declare function lineLink(place: Place, repositoryUrl: string | undefined, head: string | undefined): string;
export declare const compareUrl: (repositoryUrl: string, base: string, branch: string) => string;
export {};
