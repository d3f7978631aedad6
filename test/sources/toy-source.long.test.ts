import { expect, it, vi } from "vitest";
import { amendmentStatus, approveAmendment, guide, listAmendments, reflections, retro } from "../../src/index.js";
import { daysLater } from "../support/builders.js";
import { createRepo } from "../support/repo.js";

// A whole source, and its line in the registry.
vi.mock("../../src/sources/registry.js", async (original) => {
  const { defineSource } = await import("../../src/sources/source.js");
  const pager = defineSource({
    name: "pager",
    role: "on-call",
    terms: { episode: "alert" },
    async read({ worktree }) {
      const lines = String(await worktree.read("alerts.tsv")).split("\n");
      const reflections = lines.filter(Boolean).map((line, at) => {
        const [time, text] = line.split("\t");
        const id = `alert-${at}`;
        return {
          ...{ id, fingerprint: id, episode: id, source: "pager", role: "on-call", format: "pager" },
          ...{ order: 0, cycle: 0, outcome: null, paths: [], observed: { at: time } },
          origin: { url: `https://pager.example/${at}` },
          statements: [{ kind: "improve" as const, text, line: 0, passage: 0 }],
        };
      });
      return { reflections, clock: 0, files: [] };
    },
  });
  return { SOURCES: [...(await original<any>()).SOURCES, pager] };
});

const LESSON = "Drain the queue before restarting a worker.";

/** One alert a day. With `lesson`, every third gives it. */
const alerts = (from: number, count: number, lesson?: string) =>
  Array.from({ length: count }, (_, at) => {
    const text = lesson && at % 3 === 0 ? lesson : `Host${from + at}x was slow.`;
    return `${daysLater(from + at).toISOString()}\t${text}\n`;
  }).join("");

it.each([
  ["working", undefined],
  ["ignored", LESSON],
])("takes a new source's lesson as far as an approved rule and the verdict %s", async (verdict, later) => {
  const repo = createRepo({ "AGENTS.md": "# Agents\n", "alerts.tsv": alerts(0, 30, LESSON) });
  const options = { dir: repo.dir, settings: { learnFrom: ["logs", "pager"] }, now: daysLater(31) };
  const served = async () => (await guide({ ...options, task: "Restart the queue worker" })).lessons;
  expect((await reflections(options)).reflections[0].source).toBe("pager");

  const { proposed } = await retro(options);
  expect(proposed).toMatchObject([{ proposedText: LESSON, rationale: "This came up in 10 alerts." }]);
  expect((await listAmendments(options)).pending[0].supportingEvidence.pattern.evidence[0].source).toBe("pager");
  // It did not say that its words are to be trusted.
  expect(await served()).toEqual([]);
  expect(repo.read(".playbook-refine/bank.md")).not.toContain("Drain");

  await approveAmendment({ ...options, id: proposed[0].id });
  expect(await served()).toMatchObject([{ approved: true, text: expect.stringContaining(LESSON) }]);

  repo.commit({ "alerts.tsv": alerts(0, 30, LESSON) + alerts(40, 40, later) });
  expect((await amendmentStatus({ ...options, now: daysLater(90) })).effects).toMatchObject([
    { id: proposed[0].id, verdict, explanation: expect.stringContaining("10 of 30 alerts before") },
  ]);
});

it("names the sources that there are to someone who asks for another", async () => {
  await expect(reflections({ dir: createRepo().dir, settings: { learnFrom: ["tickets"] } })).rejects.toThrow(
    /learnFrom has "tickets".*logs, commits, reviews, ci.*pager/,
  );
});
