import type { Decoded } from "../text/encoding.js";
type Texts = ReadonlyMap<string, Decoded>;
/** A file that a tool writes whole. */
export interface Generated {
    /** The file to edit instead, where that is known. */
    source?: string;
}
export declare const isGeneratorSource: (path: string) => boolean;
/** The source of which Ruler or rulesync makes the main instruction files of `folder`. */
export declare function mainSource(files: Texts, folder: string): string | undefined;
/** The folder that an instruction file applies to. */
export declare const folderOf: (path: string) => string;
export declare function generatedFiles(files: Texts, paths: ReadonlySet<string>): Map<string, Generated>;
/** The one document that a generated file says it is made from. */
export declare function sourceInBanner(text: string, path: string, paths: ReadonlySet<string>): string | undefined;
export {};
