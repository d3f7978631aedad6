import { describe, expect, it } from "vitest";
import { coordinationIn } from "../../src/coaching/task/events.js";
import { taskOf } from "../../src/coaching/task/input.js";
import { guide, reflectOnTask, retro } from "../../src/index.js";
import { LOG_FILE } from "../support/lint-log.js";
import { inTurn, startModelServer } from "../support/model-server.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo } from "../support/repo.js";

const agent = (id, seconds, more = {}) => ({ id, success: !("error" in more), durationMs: seconds * 1000, ...more });
const TIMEOUT = agent("critic", 60, { error: "timeout" });
const QUERY = "Research the weather in Oslo";

function swarm(more = {}) {
  const repo = createRepo();
  let count = 0;
  const reflect = (agents, task = {}) =>
    reflectOnTask({
      dir: repo.dir,
      task: { taskId: `t${count++}`, query: QUERY, success: true, durationMs: 30_000, agents, ...task },
      ...more,
    });
  return { repo, reflect, ask: (task = "Research the weather in Lima") => guide({ dir: repo.dir, task }) };
}

describe("from the facts", () => {
  it("tells who was effective, who timed out and who crashed, and asks for a longer timeout", async () => {
    const { reflect, ask } = swarm();
    expect(
      await reflect([agent("researcher", 15), TIMEOUT, agent("executor", 2, { error: "exception in step 2" })], {
        success: false,
      }),
    ).toMatchObject({
      analysis: "facts",
      effectiveAgents: [["researcher", expect.stringContaining("15 s")]],
      ineffectiveAgents: [
        ["critic", expect.stringContaining("timeout")],
        ["executor", expect.stringContaining("exception")],
      ],
      suggestedChanges: expect.arrayContaining(["Increase the timeout for critic from 60 s to 120 s."]),
    });
    expect((await ask()).settings).toEqual([{ type: "timeout", agent: "critic", timeoutMs: 120_000 }]);
  });

  it("finds a parallel speed-up, stores its insight once, and passes it on", async () => {
    const { reflect, ask } = swarm();
    const agents = ["a", "b", "c"].map((id) => agent(id, 20, { topics: ["research"] }));
    const first = await reflect(agents, { conflicts: ["a against b on the date (resolved)"] });
    expect(first).toMatchObject({
      successfulPatterns: expect.arrayContaining([
        expect.stringContaining("2x faster"),
        expect.stringContaining("reconciled"),
      ]),
      coordinationIssues: [],
    });
    expect([first.newInsights.length, (await reflect(agents)).newInsights]).toEqual([1, []]);
    const { guidance, settings } = await ask("How should I orchestrate a research task?");
    expect([guidance, settings]).toEqual([
      expect.stringContaining("Parallel execution"),
      [{ type: "parallel", agents: ["a", "b", "c"] }],
    ]);
  });

  it("finds duplicated work and an unresolved conflict, and reminds the next task", async () => {
    const { reflect, ask } = swarm();
    const agents = ["a", "b"].map((id) =>
      agent(id, 9, { topics: ["weather forecasting"], output: "Rain is likely on Tuesday" }),
    );
    const { coordinationIssues } = await reflect(agents, {
      success: false,
      conflicts: [{ agents: ["a", "b"], topic: "wind", resolved: false }],
    });
    expect(coordinationIssues).toEqual([
      "a and b duplicated work on weather forecasting.",
      expect.stringMatching(/unresolved.*wind/),
    ]);
    expect((await ask()).guidance).toContain("check shared memory");
  });

  it.each([
    [["Agent A wrote 5 observations to shared memory", "Agent B read 3 observations from shared memory"]],
    [
      [
        { type: "memory_write", agent: "agent_a" },
        { type: "memory_read", agent: "agent_b" },
      ],
    ],
    [["agent_c didn't access shared working memory"]],
  ])("learns from the events who did not read shared memory (%#)", async (events) => {
    const agents = ["agent_a", "agent_b", "agent_c"].map((id) => agent(id, 1));
    expect(await swarm().reflect(agents, { events })).toMatchObject({
      coordinationIssues: ["agent_c did not read shared memory."],
      suggestedSettings: [{ type: "share-context", agents: expect.arrayContaining(["agent_c"]) }],
    });
  });

  it.each([
    [["Belief conflict detected", "Conflict reconciled"], []],
    [["No conflicts", "a wrote a note to shared memory", "b started"], []],
    [["Conflict between a and b on the date"], [expect.stringMatching(/unresolved.*date/)]],
    [["The handoff from a to b failed"], [expect.stringContaining("handoff")]],
  ])("reports only the trouble that the events %j show", async (events, issues) => {
    expect((await swarm().reflect([agent("a", 1), agent("b", 1)], { events })).coordinationIssues).toEqual(issues);
  });

  it("ranks fast and right, then slow and right, against fast and wrong", async () => {
    const result = await swarm().reflect([agent("b", 30), agent("a", 3), agent("c", 2, { error: "incorrect answer" })]);
    expect(result.effectiveAgents).toEqual([
      ["a", "Succeeded in 3 s."],
      ["b", expect.stringContaining("slow")],
    ]);
    expect(result.ineffectiveAgents).toEqual([["c", expect.stringContaining("incorrect")]]);
  });

  it("keeps expertise between 0 and 1, and counts a task id once", async () => {
    const { repo, reflect, ask } = swarm();
    const agents = [agent("a", 1, { topics: ["coding"] }), agent("b", 1, { topics: ["coding"], error: "wrong" })];
    expect((await reflect(agents)).expertiseUpdates).toEqual({ a: { coding: 0.1 }, b: { coding: -0.15 } });
    expect(await reflect(agents, { taskId: "t0" })).toMatchObject({
      duplicate: true,
      expertise: [{ score: 0.6 }, { score: 0.35 }],
    });
    expect(repo.read(LOG_FILE).trim().split("\n")).toHaveLength(1);
    for (let count = 0; count < 6; count++) await reflect(agents);
    expect((await reflect(agents)).expertise).toMatchObject([
      { agent: "a", score: 1 },
      { agent: "b", score: 0 },
    ]);
    expect(await ask("A coding chore")).toMatchObject({
      experts: [{ agent: "a" }],
      settings: [{ type: "prefer-agent", agent: "a" }],
    });
  });

  it("watches a change that recurs, which is no rule for every agent", async () => {
    const { repo, reflect } = swarm();
    for (let count = 0; count < 4; count++) await reflect([TIMEOUT], { success: false });
    expect(await retro({ dir: repo.dir })).toMatchObject({
      proposed: [],
      skipped: expect.arrayContaining([
        expect.objectContaining({ reason: "needs-wording", text: expect.stringContaining("timeout for critic") }),
      ]),
    });
  });

  it("refuses a bad record with the field's name", async () => {
    const { repo, reflect } = swarm();
    await expect(reflect([{ id: "a", success: "yes", durationMs: 1 }])).rejects.toThrow(
      /agents\[0\].success.*A valid example/,
    );
    expect(repo.status()).toBe("");
  });
});

describe("an event", () => {
  function saidOf(event) {
    const agents = [agent("planner", 1), agent("critic", 1)];
    const events = ["planner wrote the plan to shared memory", event];
    return coordinationIn(taskOf({ taskId: "t", query: QUERY, success: true, durationMs: 1, agents, events })).flatMap(
      ({ successfulPatterns = [], coordinationIssues = [] }) => [...successfulPatterns, ...coordinationIssues],
    );
  }

  it.each([
    ["critic read shared memory with no errors", "critic read what"],
    ["planner did not wait, and critic read shared memory", "critic read what"],
    [{ at: "noon", agent: "critic", action: "read", target: "shared memory" }, "critic read what"],
    ["critic never checked shared memory before starting", "critic did not read"],
    ["critic read nothing from shared memory", "critic did not read"],
    ["critic failed with no output", "trouble"],
    ["critic did not answer and timed out", "trouble"],
    [{ type: "failure", message: "no route" }, "trouble"],
    ["The conflict could not be resolved", "unresolved"],
    ["planner did not resolve the conflict", "unresolved"],
    ["The conflict was resolved with no changes", "reconciled"],
  ])("%j says: %s", (event, said) => {
    expect(saidOf(event)).toEqual([expect.stringContaining(said)]);
  });

  it.each([
    "critic never failed",
    "critic hasn't crashed, failed or timed out",
    "critic lost no data",
    "planner fixed the failed test",
    "planner reran 2 failed tests",
    "planner avoided a deadlock",
    "planner and critic did not disagree",
    "critic finished without any conflict",
    "planner told critic to read shared memory",
    "neither planner nor critic read shared memory",
    "critic did not read shared memory until noon",
    "critic did not read the brief but wrote to shared memory",
    { type: "memory_read", agent: "critic", success: false },
  ])("%j says nothing", (event) => {
    expect(saidOf(event)).toEqual([]);
  });
});

describe("with a model", () => {
  const XML = `Here: <reflection><failure_patterns><pattern>Nobody read shared memory &amp; notes</pattern></failure_patterns>
    <ineffective_agents><agent id="critic">Too slow</agent><agent id="ghost">Absent</agent></ineffective_agents>
    <expertise_updates><update agent_id="critic" topic="review" confidence_delta="-7"/></expertise_updates>
    <new_insights><insight>Forecasts past five days are unreliable</insight></new_insights></reflection>`;

  it.each([
    [[XML], "model", 1],
    [["<reflection><new_ins", XML], "model", 2],
    [["No idea."], "facts", 2],
  ])("takes the XML, and asks once more if it is malformed (%#)", async (replies, analysis, calls) => {
    const { baseUrl, requests } = await startModelServer(inTurn(...replies));
    const result = await swarm({ openai: { baseUrl } }).reflect([TIMEOUT]);
    expect([result.analysis, requests.length]).toEqual([analysis, calls]);
    if (analysis === "facts") return;
    expect(result).toMatchObject({
      failurePatterns: ["Nobody read shared memory & notes"],
      ineffectiveAgents: [["critic", "Too slow"]],
      expertiseUpdates: { critic: { review: -0.3 } },
    });
  });
});

it("passes what a task taught on to a simulated orchestrator", async () => {
  const { stdout } = await run(process.execPath, [`${PROJECT_ROOT}/examples/orchestrator.mjs`]);
  const [without, guided] = /(\d+) of 10 without guide, (\d+) of 10/.exec(stdout)!.slice(1).map(Number);
  expect(guided).toBeGreaterThan(without);
});
