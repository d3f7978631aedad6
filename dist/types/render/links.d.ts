import type { Place } from "../domain/reflection.js";
/** The entry's line at a fixed commit. Markdown needs `plain=1`, or GitHub renders it and drops the anchor. */
export declare function lineUrl({ file, line, commit, url }: Place, repositoryUrl: string | undefined, head: string | undefined): string | undefined;
export declare function lineLink(place: Place & {
    pull?: number;
}, repositoryUrl: string | undefined, head: string | undefined): string;
export declare const compareUrl: (repositoryUrl: string, base: string, branch: string) => string;
/** A place as plain text. */
export declare const placeText: ({ file, line, commit, url }: Place) => string;
