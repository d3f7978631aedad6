import { groupBy } from "../../domain/collections.js";
import type { Evidence } from "../../domain/pattern.js";
import type { BrokenRule } from "../../effects/broken.js";
import { plural } from "../../text/format.js";
import { html, type Html } from "./html.js";

export interface SizePoint {
  date: string;
  bytes: number;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** Each sighting of a lesson as a dot on the cycles, with the merge marked. Percentages keep it legible at any width. */
export function timeline(
  evidence: readonly number[],
  recurrences: readonly Evidence[],
  merged: number,
  now: number,
): Html {
  const first = Math.min(merged, ...evidence);
  const x = (cycle: number) => percent(0.02 + (0.96 * (cycle - first)) / Math.max(1, now - first));
  const dot = (kind: string) => (cycle: number) =>
    html`<circle class="${kind}" cx="${x(cycle)}" cy="28" r="5"><title>Cycle ${cycle}</title></circle>`;
  const label = `Seen ${evidence.length} times before the merge in cycle ${merged}, and ${recurrences.length} times since`;
  const anchor =
    merged - first > 0.7 * (now - first) ? "end" : merged - first < 0.3 * (now - first) ? "start" : "middle";
  return html`<svg role="img" aria-label="${label}" width="100%" height="60">
    <line class="axis" x1="2%" x2="98%" y1="28" y2="28" />
    ${evidence.map(dot("before"))}${recurrences.map(({ cycle }) => cycle).map(dot("after"))}
    <line class="merge" x1="${x(merged)}" x2="${x(merged)}" y1="16" y2="40" />
    <text x="${x(merged)}" y="11" text-anchor="${anchor}">merged in ${merged}</text>
    <text x="1%" y="56">cycle ${first}</text>
    <text x="99%" y="56" text-anchor="end">${now}</text>
  </svg>`;
}

const BARS = 30;

/** Commits over the time of `dates`: an outline for those to a rule's files, and a solid bar for those that broke it. */
export function breachChart({ commits, broken, checkedSince }: BrokenRule, dates: readonly string[]): Html {
  const times = dates.map((date) => Date.parse(date));
  const [from, to] = [Math.min(...times), Math.max(...times)];
  const shareOf = (date: string) => (Date.parse(date) - from) / Math.max(1, to - from);
  const dayAt = (share: number) => new Date(from + share * (to - from)).toISOString().slice(0, 10);
  const spans = groupBy(commits, ({ date }) => Math.min(BARS - 1, Math.floor(BARS * shareOf(date))));
  const tallest = Math.max(1, ...[...spans.values()].map(({ length }) => length));
  const x = (share: number) => percent(0.01 + 0.98 * share);
  const bar = (kind: string, at: number, count: number) => {
    const height = Math.max(3, Math.round((60 * count) / tallest));
    return html`<rect
      class="${kind}"
      x="${x((at + 0.1) / BARS)}"
      width="${percent(0.8 / BARS)}"
      y="${78 - height}"
      height="${height}"
    />`;
  };
  const bars = [...spans].map(([at, some]) => {
    const hits = some.filter(({ violation }) => violation).length;
    return html`<g
      ><title>From ${dayAt(at / BARS)}: ${hits} of ${some.length}</title
      >${bar("relevant", at, some.length)}${hits > 0 && bar("broke", at, hits)}</g
    >`;
  });
  const merged = checkedSince === undefined ? undefined : shareOf(checkedSince);
  const mark =
    merged !== undefined &&
    html`<line class="merge" x1="${x(merged)}" x2="${x(merged)}" y1="14" y2="82" />
      <text x="${x(merged)}" y="11" text-anchor="${merged > 0.5 ? "end" : "start"}">check merged</text>`;
  const label = `From ${dayAt(0)} to ${dayAt(1)}, ${broken} of ${commits.length} relevant commits broke it`;
  return html`<svg role="img" aria-label="${label}" width="100%" height="98">
    <line class="axis" x1="1%" x2="99%" y1="79" y2="79" />
    ${bars}${mark}
    <text x="1%" y="95">${dayAt(0)}</text>
    <text x="50%" y="95" text-anchor="middle">tallest bar: ${plural(tallest, "commit")}</text>
    <text x="99%" y="95" text-anchor="end">${dayAt(1)}</text>
  </svg>`;
}

export const kilobytes = (bytes: number): string => `${(bytes / 1024).toFixed(1)} KB`;

/** The playbooks' total size after each change, from zero, evenly spaced. */
export function sizeChart(points: readonly SizePoint[]): Html {
  const largest = points.reduce((most, { bytes }) => Math.max(most, bytes), 1);
  const steps = points.map(
    ({ bytes }, at) =>
      `V${(100 - (95 * bytes) / largest).toFixed(1)} H${((100 * (at + 1)) / points.length).toFixed(1)}`,
  );
  const describe = (point: SizePoint | undefined) =>
    point ? `${point.date.slice(0, 10)}: ${kilobytes(point.bytes)}` : "";
  const [from, to] = [describe(points[0]), describe(points.at(-1))];
  return html`<svg
      role="img"
      aria-label="From ${from} to ${to}"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      width="100%"
      height="90"
    >
      <path class="area" d="M0 100 ${steps.join(" ")} V100 Z" />
    </svg>
    <p class="ends muted"><span>${from}</span><span>${to}</span></p>`;
}
