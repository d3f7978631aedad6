import { getHeapStatistics } from "node:v8";

/** Past this many bytes, Node aborts the process, and nothing can catch that. */
export const heapLimit = (): number => getHeapStatistics().heap_size_limit;
