/** Runs a sentence-embedding model in WebAssembly: the mean of its token vectors, as a unit vector. */
export declare function startModel(files: {
    graph: Buffer;
    tokenizer: Buffer;
}): Promise<(text: string) => Promise<Float32Array>>;
