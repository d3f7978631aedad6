/** A file that git tracks and keeps out of the working tree. */
export interface SparseFile {
    isLink: boolean;
    size(): number;
    read(): Promise<Buffer>;
}
/** Those of the `missing` paths that a sparse checkout leaves out. The others were deleted. */
export declare function sparseFiles(dir: string, missing: ReadonlySet<string>): Promise<Map<string, SparseFile>>;
