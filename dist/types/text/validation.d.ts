import type { z } from "zod";
/** Each problem as "path: what is wrong". */
export declare function describeIssues(error: z.ZodError): string;
/** Gives the line, from 1, of an offset in `text`. */
export declare function lineFinder(text: string): (offset: number) => number;
/** Whether brackets outside strings nest deeper than `limit`. Run it before a recursive parser sees the text. */
export declare function nestsDeeperThan(text: string, limit: number): boolean;
