// Made-up histories of Markdown logs, with all that can reach from one entry into another.
export interface Format {
  top: string;
  entry: (number: number) => string;
  /** Its entries depend on each other, as where headings repeat. */
  isReadAgain?: boolean;
}

const day = (n: number) => new Date(Date.UTC(2030, 0, 1 + Math.floor(n / 2))).toISOString().slice(0, 10);
const rule = (n: number) => `Always drain queue ${n} before the worker restarts.`;
const slip = (n: number) => `The export of batch ${n} stopped halfway.`;

export const FORMATS: Record<string, Format> = {
  ".jules/bolt.md": {
    top: "",
    entry: (n) => `## ${day(n)} - Queue ${n}\n**Learning:** ${slip(n)}\n**Action:** ${rule(n)}\n\n`,
  },
  "tasks/lessons.md": {
    top: "# Lessons\n\nWhat we learned.\n\n",
    entry: (n) => `## Queue ${n}\n\n### Problem\n${slip(n)}\n\n### Fix\n- ${rule(n)}\n\n`,
  },
  "docs/LESSONS.md": {
    top: "---\ndate: 2030-01-01\n---\n# Lessons\n\n## Workers\n\n",
    entry: (n) => `### Queue ${n}\n- ${rule(n)}\n- Never skip step ${n} of the export.\n`,
  },
  "progress.txt": {
    top: "# Progress\n\n## Codebase Patterns\n- Workers live in `jobs/`.\n\n",
    entry: (n) =>
      `## ${day(n)} - US-${n}\n- Built export ${n}\n- **Learnings for future iterations:**\n  - ${rule(n)}\n---\n`,
  },
  ".squad/agents/ann/history.md": {
    top: "# Ann\n\n## Project Context\nAn exporter.\n\n## Learnings\n\n",
    entry: (n) => `### ${day(n)}: Queue ${n}\n- ${rule(n)}\n\n`,
  },
  ".learnings/LEARNINGS.md": {
    top: "# Learnings\n\n",
    entry: (n) =>
      `## [LRN-20300101-${n}] correction\n\n**Status**: pending\n\n### Summary\n${slip(n)}\n\n### Suggested Action\n${rule(n)}\n\n---\n`,
  },
  ".ralph/guardrails.md": {
    top: "# Guardrails\n\n",
    entry: (n) => `### Sign: Queue ${n}\n- **Trigger**: A restart\n- **Instruction**: ${rule(n)}\n\n`,
  },
  ".claude/memory/gotchas-of-export.md": {
    top: "# Gotchas\n\n",
    entry: (n) => `## ${day(n)}\n\n### Queue ${n} loses its last batch\n${rule(n)}\n\n`,
    isReadAgain: true,
  },
  "tasks/lessons/export.md": {
    top: "# The export\n\n",
    entry: (n) => `## Part ${n % 7}\n\n**Mistake:** ${slip(n)}\n\n**Rule:** ${rule(n)}\n\n`,
    isReadAgain: true,
  },
  ".sisyphus/notepads/export/learnings.md": {
    top: "# Learnings\n\n",
    entry: (n) => `## Task ${n}\n- Added export ${n}\n\n### Key learnings of it\n- ${rule(n)}\n\n`,
    isReadAgain: true,
  },
};

const ODD_LINES = [
  ...["", "---", "+++", "====", "```", "```sh", "~~~", "```md", "  ```", "```sh\n# Install it\n\n## twice\n```"],
  ...["<!--", "-->", "Write <!-- to open one.", "<!-- a\n## Hidden\n- Never show this.\n-->", "## Open <!-- here"],
  ...["<private>", "</private>", "<<<<<<< ours", "=======", ">>>>>>> theirs", "<!-- playbook-refine: x -->"],
  ...[
    "# Another title",
    "# 2030-02-02",
    "# US-900 Export",
    "## 2030-03-03",
    "## Workers",
    "#### Deep down",
    "##2030-04-04",
  ],
  ...[
    "## Template",
    "## Index",
    "## Obsolete lessons",
    "## Learnings",
    "### Learnings",
    "### Problem",
    "## Fix",
    "### Fix:",
  ],
  ...["## The problem", "### Root cause\nThe lock was lost.\n#### Its trace", "## Fi\u200bx", "## Erkenntnisse", "## "],
  ...[
    "## a | b",
    "## a | b\n---|---",
    "| user | password |\n|---|---|\n| ann | hunter22x9 |",
    "## b | hunter22x9\nx | tr0ub4dor3",
  ],
  ...["password:", "❌ Restart it", "## Next\n✅ Drain it first", "❌ Kill it\n## Better\n✅ Drain the queue first"],
  ...["- Always pin the exporter.", "  - And its plugins.", "> Never trust the clock.", "1. Lock the table first."],
  ...["**Status:** obsolete", "**Date:** 2030-05-05", "Recurrence-Count: 3", "lesson: keep it small", "title: x"],
  ...["2030-06-06 - US-77", "Learnings for future iterations:\n- Never reuse a port.", "### mem-1900000000-abcd"],
  ...["## 2030-07-07 - Joined\\n**Learning:** It hung.\\n**Action:** Retry it.", "Done.## 2030-08-08 - Glued"],
  ...["- See lessons/export.md", "Bad \uFFFD byte", "z\0e\0r\0o\0", "Long ".repeat(500)],
];

/** Versions in the order in which history gives them, where a revert or a merge goes back to an earlier one. */
export function historyOf({ top, entry }: Format, seed: number): string[] {
  let state = seed * 7919;
  const below = (count: number) => (state = (state * 48271) % 2147483647) % count;
  const pick = <T>(items: readonly T[]) => items[below(items.length)]!;
  let count = 0;
  const fresh = () => entry(count++);
  const withLines = (parts: string[], change: (lines: string[], at: number) => string[]) => {
    const at = below(parts.length);
    const lines = parts[at]!.split("\n");
    return parts.with(at, change(lines, below(lines.length)).join("\n"));
  };
  const versions = [[top, ...Array.from({ length: 6 }, fresh)]];
  const odd = (parts: string[]) => withLines(parts, (lines, at) => lines.toSpliced(at, 0, pick(ODD_LINES)));
  const changes: Record<string, (parts: string[]) => string[]> = {
    append: (parts) => [...parts, fresh()],
    prepend: (parts) => parts.toSpliced(1, 0, fresh()),
    rotate: (parts) => [...parts.toSpliced(1, 1), fresh()],
    takeBack: (parts) => parts.toSpliced(1 + below(parts.length), 1),
    copy: (parts) => parts.toSpliced(1 + below(parts.length), 0, pick(parts)),
    edit: (parts) => withLines(parts, (lines, at) => lines.with(at, `${lines[at]} today`)),
    dropLine: (parts) => withLines(parts, (lines, at) => lines.toSpliced(at, 1)),
    revert: () => pick(versions),
    merge: (parts) => [...new Set([...pick(versions), ...parts])],
    oddEnd: (parts) => [...parts, `${pick(ODD_LINES)}\n`.slice(0, below(2) ? undefined : -1)],
    odd,
    odder: (parts) => odd(odd(parts)),
  };
  for (let step = 0; step < 30; step++) versions.push(pick(Object.values(changes))(versions.at(-1)!));
  return versions.map((parts) => parts.join("").replaceAll("\n", seed % 3 === 0 && below(8) ? "\r\n" : "\n"));
}
