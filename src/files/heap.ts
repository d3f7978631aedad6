import { getHeapStatistics } from "node:v8";

/**
 * Past this many bytes, Node aborts the process, and nothing can catch that. V8's own figure includes up to 192 MB
 * for young objects, which is much of a small heap, so a size that was asked for goes first.
 */
export function heapLimit(): number {
  const options = [process.env.NODE_OPTIONS ?? "", ...process.execArgv].join(" ");
  const megabytes = Number([...options.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]) || Infinity;
  return Math.min(megabytes * 2 ** 20, getHeapStatistics().heap_size_limit);
}
