import type { FileTree } from "../../domain/files.js";
import type { Host } from "./host.js";
/** Works on the files in `dir`, and commits nothing. */
export declare function localHost(dir: string, listFiles: (again: boolean) => Promise<FileTree>): Host;
