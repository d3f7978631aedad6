import { posix } from "node:path";
import { Minimatch } from "minimatch";
import { RE2JS } from "re2js";
import type { Check } from "../domain/check.js";
import { memoize, unique } from "../domain/collections.js";

/** A check that is ready to be applied. */
export interface CompiledCheck {
  check: Check;
  isAbout: (path: string) => boolean;
  forbids: (line: string) => boolean;
  isCompanion: (path: string) => boolean;
}

/** Whether a path matches one of some globs. A folder's name stands for all that is in it. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const options = { dot: true, nocomment: true, nonegate: true };
  const matchers = globs
    .flatMap((glob) => (glob.endsWith("/") || !posix.basename(glob).includes("*") ? [glob, `${glob}/**`] : [glob]))
    .map((glob) => posix.join(".", glob))
    // Frameworks put brackets in the names of files and folders.
    .flatMap((glob) => unique([glob, glob.replace(/(?<!\\)[[\]]/g, "\\$&")]))
    .map((glob) => new Minimatch(glob, options));
  return memoize((path: string) => globs.includes(path) || matchers.some((each) => each.match(path)));
}

/** RE2 takes time in proportion to the line, so no pattern can hang. It throws if the pattern is invalid. */
export function lineMatcher(pattern: string | undefined): (line: string) => boolean {
  const compiled = pattern === undefined ? undefined : RE2JS.compile(pattern);
  return (line) => compiled?.test(line) === true;
}

export function compile(check: Check): CompiledCheck {
  const [isIn, isExcepted] = [globMatcher(check.in ?? ["**"]), globMatcher(check.except ?? [])];
  const [matches, isExcused] = [lineMatcher(check.forbid), lineMatcher(check.unless)];
  return {
    check,
    isAbout: (path) => isIn(path) && !isExcepted(path),
    forbids: (line) => matches(line) && !isExcused(line),
    isCompanion: globMatcher(check.also ?? []),
  };
}
