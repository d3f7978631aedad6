import { groupBy, unique, uniqueBy } from "../../domain/collections.js";
import { truncate } from "../../text/format.js";
import { overlap, tokensOf } from "../../text/tokens.js";
import type { FailureRecord } from "../feedback/records.js";
import { type Expertise, expertiseFrom, UNKNOWN } from "../task/expertise.js";
import type { StoredTask, SuggestedSetting } from "../task/result.js";
import type { GuideQuery, Lesson } from "./lessons.js";

export interface Pitfall {
  validator: string;
  critique: string;
  times: number;
}

/** What the validators of this stage, this feature or these lessons have flagged more than once. */
export function pitfallsFor(
  { stage, feature, validator }: GuideQuery & { validator?: string },
  records: readonly FailureRecord[],
  lessons: readonly Lesson[],
): Pitfall[] {
  const bears = (record: FailureRecord) =>
    record.validator.toLowerCase() === validator?.toLowerCase() ||
    record.stage.toLowerCase() === stage?.toLowerCase() ||
    record.feature === feature ||
    lessons.some(({ text }) => text.slice(0, 40) === record.lesson.slice(0, 40));
  const byValidator = groupBy(records, (record) => record.validator);
  return [...groupBy(records, (record) => `${record.validator}\n${record.failure}`).values()]
    .filter((same) => same.some(bears))
    .flatMap((same) =>
      same
        .slice(-1)
        .map((last) => ({ validator: last.validator, critique: truncate(last.critique, 160), times: same.length })),
    )
    .filter((pitfall) => (byValidator.get(pitfall.validator)?.length ?? 0) > 1)
    .reverse()
    .sort((a, b) => b.times - a.times)
    .slice(0, 3);
}

/** The best agents for the topics of a task, and the settings that similar tasks suggested. */
export function teamFor(
  task: string,
  tasks: readonly StoredTask[],
): { experts: Expertise[]; settings: SuggestedSetting[] } {
  const words = new Set(tokensOf(task));
  const isNamed = (topic: string) => tokensOf(topic).some((token) => words.has(token));
  const topicsOf = ({ result }: StoredTask) =>
    Object.values(result.expertiseUpdates).flatMap((deltas) => Object.keys(deltas));
  const alike = tasks.filter(({ query }) => overlap(words, new Set(tokensOf(query))) >= 0.2);
  const similar = tasks.filter((each) => alike.includes(each) || topicsOf(each).some(isNamed));
  const topics = unique([...alike.flatMap(topicsOf), ...similar.flatMap(topicsOf).filter(isNamed)]);

  const all = expertiseFrom(tasks);
  const experts = all
    .filter(({ topic, score }) => topics.includes(topic) && score > UNKNOWN)
    .sort((a, b) => Number(isNamed(b.topic)) - Number(isNamed(a.topic)));
  const suggested = similar.flatMap(({ result }) => result.suggestedSettings).reverse();
  const longest = (setting: SuggestedSetting) => (setting.type === "timeout" ? setting.timeoutMs : 0);
  const settings = uniqueBy(
    suggested.sort((a, b) => longest(b) - longest(a)),
    (setting) =>
      setting.type === "timeout"
        ? `timeout ${setting.agent}`
        : setting.type === "prefer-agent"
          ? `prefer ${setting.topic}`
          : setting.type,
  );
  // One task's result must not outvote the record of many.
  const current = settings.map((setting) =>
    setting.type === "prefer-agent"
      ? { ...setting, agent: all.find(({ topic }) => topic === setting.topic)?.agent ?? setting.agent }
      : setting,
  );
  return { experts: experts.slice(0, 5), settings: current };
}

export interface Guide {
  lessons: Lesson[];
  pitfalls: Pitfall[];
  /** What worked. */
  patterns: Lesson[];
  experts: Expertise[];
  settings: SuggestedSetting[];
}
