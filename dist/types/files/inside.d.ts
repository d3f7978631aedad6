import { type Stats } from "node:fs";
/** A file's bytes, or a link's target. Nothing outside `dir` is read, whatever links lead there. */
export declare function readInside(dir: string, path: string): Promise<Buffer | undefined>;
/** The folder in which `path` really lies, with every link on the way followed. Undefined if that is outside `dir`. */
export declare function realFolder(dir: string, path: string): string | undefined;
/** The way from `dir` to `file`, with forward slashes. */
export declare const pathFrom: (dir: string, file: string) => string;
/** The file at `path`, or all that lie below it, as paths from `root`. No link is followed. */
export declare function filesAt(root: string, path: string): string[];
export declare function statOf(file: string): Stats | undefined;
export declare function realPath(file: string): string;
