import { describe, expect, it } from "vitest";
import { guide } from "../../src/index.js";
import { createRepo } from "../support/repo.js";
import { bullets, day, LESSONS, said } from "./support.js";

const TEXTS: Record<string, string> = {
  a: "Quote every path in shell scripts.",
  b: "Store timestamps as UTC.",
  c: "Pin the base image.",
  d: "Drain queues before deploying.",
  e: "Round prices only for display.",
  f: "Close each cursor after reading.",
  g: "Escape titles when rendering mail.",
  h: "Retry uploads with backoff.",
  s: "Treat outside input carefully, and tidy up.",
};
const textsOf = (letters: string) => [...letters].map((letter) => TEXTS[letter]!);
const log = (letters: string) => ({ [LESSONS]: `# Lessons\n\n${bullets(...textsOf(letters))}` });
const counted = async (repo) => (await said(repo)).sort();

function history(...versions: string[]) {
  const repo = createRepo({ "README.md": "A shop.\n" });
  for (const version of versions) repo.commit(log(version));
  return repo;
}

describe.each(["commit", "write"] as const)("a change made by %s", (change) => {
  it.each([
    ["takes back an entry from the middle", "abc", "ac", "ac"],
    ["takes back the last of a log that arrived whole", "abc", "ab", "ab"],
    ["takes back the newest at the bottom", "ab abc", "ab", "ab"],
    ["takes back the newest at the top", "ba cba", "ba", "ab"],
    ["takes back the newest while another is written", "ab abc", "abd", "abd"],
    ["takes back a late entry above older ones", "ab cab cabd", "abd", "abd"],
    ["takes back a first entry that is rewritten in its place", "abc", "dbc", "bcd"],
    ["takes back two that one replaces", "ab abc abcd", "abe", "abe"],
    ["takes back several from a long log", "abcdefghs", "adghs", "adghs"],
    ["takes back most of a log, picked from all over it", "abcdefg", "acf", "acf"],
    ["keeps what is cut from a log in one piece", "abcdefg", "ag", "abcdefg"],
    ["keeps what rotates out at the top", "abc bcd", "cde", "abcde"],
    ["keeps what rotates out at the bottom", "cba dcb", "edc", "abcde"],
    ["keeps the oldest when the top is trimmed", "abc abcd", "cd", "abcd"],
    ["keeps the oldest when the bottom is trimmed", "cba dcba", "dc", "abcd"],
    ["keeps what is folded into a summary", "a abcdef", "as", "abcdefs"],
    ["keeps the oldest few that are folded into a summary", "abcde", "sde", "abcdes"],
    ["keeps what rotates out under a summary", "abcde sde", "sef", "abcdefs"],
    ["takes back the last of the first entries while the log grows", "abc abcd", "abde", "abde"],
    ["keeps what is overwritten", "ab", "cd", "abcd"],
    ["counts an entry that comes back", "abc ac abc", "de", "abcde"],
  ])("%s", async (_, past, now, expected) => {
    const repo = history(...past.split(" "));
    repo[change](log(now));
    expect(await counted(repo)).toEqual(textsOf(expected).sort());
  });
});

it.each([
  ["the commit that made the log", ["abc"], ""],
  ["the newest entry", ["ab", "abc"], "ab"],
  ["more entries than the log had", ["a", "abcdef"], "a"],
  ["a rotation", ["abc", "bcd"], "abc"],
  ["an overwrite", ["ab", "cd"], "ab"],
])("git revert of %s takes back what it added, until that is reverted too", async (_, versions, expected) => {
  const repo = history(...versions);
  const before = await counted(repo);
  repo.git("revert", "--no-edit", "HEAD");
  expect(await counted(repo)).toEqual(textsOf(expected).sort());
  repo.git("revert", "--no-edit", "HEAD");
  expect(await counted(repo)).toEqual(before);
});

it("knows a revert that was merged from a branch", async () => {
  const repo = history("abc");
  repo.git("switch", "-qc", "side");
  repo.git("revert", "--no-edit", "HEAD");
  repo.git("switch", "-q", "main");
  repo.git("merge", "--no-ff", "-qm", "Merge", "side");
  expect(await said(repo)).toEqual([]);
});

it("keeps what rotates out in a commit that reverts other work", async () => {
  const repo = history("abc");
  repo.commit(log("bcd"), "Revert the new checkout");
  expect(await said(repo)).toEqual(textsOf("abcd"));
});

it("keeps a log that is deleted, and entries that are archived from its middle", async () => {
  const repo = history("abc");
  repo.commit({ ...log("ac"), "tasks/lessons-archive.md": bullets(TEXTS.b) });
  repo.commit({ [LESSONS]: null, "tasks/lessons-archive.md": null });
  expect(await said(repo)).toEqual(textsOf("abc"));
});

it("keeps days that rotate under standing notes, or off the bottom of a log that arrived whole", async () => {
  const standing = `## Always\n\n${bullets(TEXTS.a)}\n`;
  const pinned = createRepo({ [LESSONS]: standing + day(1, TEXTS.b) + day(2, TEXTS.c) });
  pinned.commit({ [LESSONS]: standing + day(2, TEXTS.c) + day(3, TEXTS.d) });
  expect(await said(pinned)).toEqual(textsOf("abcd"));
  const newestFirst = createRepo({ [LESSONS]: day(2, TEXTS.b) + day(1, TEXTS.a) });
  newestFirst.commit({ [LESSONS]: day(2, TEXTS.b) });
  expect(await said(newestFirst)).toEqual(textsOf("ba"));
});

it.each([
  ["a day", LESSONS, (texts: string[]) => day(1, ...texts)],
  ["a titled entry", LESSONS, (texts: string[]) => `## 2030-01-01 - Checkout\n\n${bullets(...texts)}`],
  ["a story", "progress.txt", (texts: string[]) => `## 2030-01-01 - US-001\n### Learnings\n${bullets(...texts)}`],
])("forgets bullets that are deleted from %s", async (_, file, entry) => {
  for (const left of ["bcdefg", "g"]) {
    const repo = createRepo({ [file]: entry(textsOf(left === "g" ? "afg" : "abcdefg")) });
    repo.commit({ [file]: entry(textsOf(left)) });
    expect(await said(repo)).toEqual(textsOf(left));
  }
});

it.each([
  ["newer", "b", "a"],
  ["oldest", "a", "ab"],
])("reads a folder of memories as one log, when the %s is deleted", async (_, deleted, expected) => {
  const file = (letter: string) => `.claude/memory/feedback_${letter}.md`;
  const repo = createRepo({ [file("a")]: `${TEXTS.a}\n` });
  repo.commit({ [file("b")]: `${TEXTS.b}\n` });
  repo.commit({ [file(deleted)]: null });
  expect(await said(repo)).toEqual(textsOf(expected));
});

it("guide serves what was trimmed, and not what was taken back", async () => {
  const { dir } = history("abcd", "bcd", "bd");
  expect((await guide({ dir, task: "Quote a path in shell scripts" })).lessons).toMatchObject([{ text: TEXTS.a }]);
  expect((await guide({ dir, task: "Pin the base image" })).lessons).toEqual([]);
});
