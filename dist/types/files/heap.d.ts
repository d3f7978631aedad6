/**
 * Past this many bytes, Node aborts the process, and nothing can catch that. V8's own figure includes up to 192 MB
 * for young objects, which is much of a small heap, so a size that was asked for goes first.
 */
export declare function heapLimit(): number;
