import type { Metric, Metrics } from "../effects/metrics.js";
import type { RuleEffect, Status } from "../effects/status.js";
import { plural } from "../text/format.js";
import { placeText } from "./links.js";
import { paragraphs, textTable } from "./tables.js";

export const CAVEAT = "A verdict is evidence, not proof of cause.";

function metricRows(metrics: Metrics): [name: string, metric: Metric][] {
  return [
    ["Repeat-mistake rate", metrics.repeatMistakeRate],
    ["Approval rate", metrics.approvalRate],
    ["Effectiveness", metrics.effectiveness],
    ["Time to detection", metrics.timeToDetection],
  ];
}

export const measuredRows = (metrics: Metrics): [name: string, metric: Metric][] =>
  metricRows(metrics).filter(([, { value }]) => value !== null);

/** For the bank, which agents load on every run: one line. */
export function metricsLine(metrics: Metrics): string {
  return metricRows(metrics)
    .map(([name, { figure = "not measurable yet", target }]) => `${name}: ${figure} (target ${target})`)
    .join(" | ");
}

/** A rule's own measures, as sentences. */
export function effectFacts(effect: RuleEffect): string {
  const { cyclesUntilRecurrence: cycles, setbackShare, workedShare, after } = effect;
  if (!after.reflections || effect.checks || effect.isCheck) return "";
  const share = (value: number | null) => (value === null ? "unknown" : `${Math.round(100 * value)}%`);
  const change = (name: string, pair: RuleEffect["workedShare"]) =>
    pair.before === null && pair.after === null
      ? `${name}: not recorded.`
      : `${name}: ${share(pair.before)} → ${share(pair.after)}.`;
  return [
    cycles === null ? "Not back so far." : `Back after ${plural(cycles, "cycle")}.`,
    change("Blocked or partial", setbackShare),
    change('"Worked" statements', workedShare),
  ].join(" ");
}

export function statusText({ metrics, effects }: Status): string {
  const rules = effects.map((effect) => {
    const places = effect.recurrences.slice(-5).map(placeText);
    const lines = [
      effect.rule,
      effect.explanation,
      effectFacts(effect),
      places.length > 0 && `Came back in ${places.join(", ")}`,
    ];
    return [`${effect.id}  ${effect.verdict}`, ...lines.filter(Boolean).map((line) => `  ${String(line)}`)].join("\n");
  });
  const rows = measuredRows(metrics).map(([name, { target, text }]) => [name, target, text]);
  return paragraphs(
    rows.length > 0 && textTable(["METRIC", "TARGET", "VALUE"], rows),
    ...rules,
    rules.length ? CAVEAT : "No approved rule is in force, so none has a verdict.",
  );
}
