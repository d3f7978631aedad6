import type { Lesson } from "../coaching/guide/lessons.js";
import type { Guide } from "../coaching/guide/team.js";
import type { SuggestedSetting, TaskReflection } from "../coaching/task/result.js";
import { inertForAgents as safe } from "../text/escape.js";
import { plural } from "../text/format.js";
import { bullets, numbered, section } from "./guidance.js";
import { placeText } from "./links.js";
import { paragraphs } from "./tables.js";

function settingText(setting: SuggestedSetting): string {
  switch (setting.type) {
    case "timeout":
      return `Give ${setting.agent} ${setting.timeoutMs / 1000} s.`;
    case "prefer-agent":
      return `Prefer ${setting.agent} for ${setting.topic}.`;
    case "parallel":
      return `Run ${setting.agents.join(", ")} in parallel.`;
    case "share-context":
      return `Have ${setting.agents.join(" and ")} check shared memory first.`;
  }
}

/** Markdown for a prompt, or nothing if nothing is relevant. */
export function guideText({ lessons, pitfalls, patterns, experts, settings }: Guide): string {
  const marked = (lesson: Lesson) => {
    const standing = lesson.approved ? [] : ["not approved by a person"];
    const retry = lesson.status === "APPLIED" ? ["held in a retry"] : [];
    return `${safe(lesson.text)} (${[...standing, ...retry, safe(placeText(lesson))].join("; ")})`;
  };
  const body = paragraphs(
    numbered(lessons.map(marked)),
    section(
      "Known pitfalls",
      bullets(
        pitfalls.map(({ validator, critique, times }) =>
          safe(`${validator} flagged this ${plural(times, "time")}: ${critique}`),
        ),
      ),
    ),
    section("What worked", bullets(patterns.map(marked))),
    section(
      "Best agents",
      bullets(
        experts.map(({ agent, topic, score, tasks }) =>
          safe(`${agent} for ${topic} (${score}, from ${plural(tasks, "task")})`),
        ),
      ),
    ),
    section("Suggested settings", bullets(settings.map((setting) => safe(settingText(setting))))),
  );
  return body && `## Pre-emptive Lessons\n\n${body}`;
}

export function taskText(result: TaskReflection & { duplicate: boolean }): string {
  const list = (title: string, lines: string[]) => section(title, bullets(lines.map(safe)));
  const reasons = (pairs: [string, string][]) => pairs.map(([agent, why]) => `${agent}: ${why}`);
  return paragraphs(
    `## Task ${safe(result.taskId)} ${result.overallSuccess ? "succeeded" : "failed"} (analysis: ${result.analysis})`,
    result.duplicate && "This task was reflected on before, and counts once.",
    list("What worked", result.successfulPatterns),
    list("What did not", result.failurePatterns),
    list("Effective agents", reasons(result.effectiveAgents)),
    list("Ineffective agents", reasons(result.ineffectiveAgents)),
    list("Coordination", result.coordinationIssues),
    list("Suggested changes", result.suggestedChanges),
    list("New insights", result.newInsights),
  );
}

export function feedbackText({
  guidance,
  escalation,
  resolved,
}: {
  guidance: string;
  escalation?: { report: string; issueUrl?: string };
  resolved: readonly unknown[];
}): string {
  return (
    paragraphs(guidance, escalation?.report, escalation?.issueUrl) ||
    `The stage passed, which settles ${plural(resolved.length, "record")}.`
  );
}
