import { type Amendment, isPending } from "../../domain/amendment.js";
import type { Verdict } from "../../domain/effect.js";
import type { RuleEffect } from "../../effects/status.js";
import { plural } from "../../text/format.js";
import { CAVEAT, measuredRows } from "../status.js";
import { statsText } from "../terminal.js";
import { html, Html } from "./html.js";
import {
  brokenCards,
  findingCards,
  hasTimeline,
  metricCard,
  nothingPending,
  proposalCard,
  prose,
  ruleCard,
  sizeCard,
  watchedCards,
  type Report,
} from "./cards.js";

interface Section {
  id: string;
  title: string;
  /** For the list of contents. */
  count?: number;
  body: Html;
}

/** Those that call for a decision come first. */
const VERDICTS_BY_URGENCY: readonly Verdict[] = ["harmful", "ignored", "working", "unclear", "too-early"];

function rulesInForce(report: Report): Html {
  const urgency = ({ verdict }: RuleEffect) => VERDICTS_BY_URGENCY.indexOf(verdict);
  return html`<p class="muted">
      ${CAVEAT}
      ${report.effects.some((each) => hasTimeline(each, report)) && "Dots led to the rule; rings came after it."}
    </p>
    ${report.effects.toSorted((a, b) => urgency(a) - urgency(b)).map((each) => ruleCard(each, report))}`;
}

function proposalCards(amendments: readonly Amendment[], hint: string | false, report: Report): Html {
  return html`${hint && html`<p class="muted">${prose(hint)}</p>`}${amendments.map((each) => proposalCard(each, report))}`;
}

/** What to act on, and then how things stand. A section with nothing to show is left out. */
function sectionsOf(report: Report): Section[] {
  const { upcoming, findings, breaches, effects, watched, sizes } = report;
  const pending = report.amendments.filter(isPending);
  const metrics = measuredRows(report.metrics);
  const listing = (id: string, title: string, { length }: readonly unknown[], body: () => Html): Section[] =>
    length ? [{ id, title, count: length, body: body() }] : [];
  const howToDecide =
    pending.some(({ url }) => !url) && "Decide with `playbook-refine amendments approve ID`, or `reject ID`.";
  const toActOn = [
    ...listing("review", "Awaiting review", pending, () => proposalCards(pending, howToDecide, report)),
    ...listing("upcoming", "Ready to propose", upcoming, () =>
      proposalCards(upcoming, "`playbook-refine retro` proposes these.", report),
    ),
    ...listing("stale", "Stale references", findings, () => findingCards(report)),
    ...(breaches ? listing("broken", "Most broken rules", breaches.rules, () => brokenCards(breaches, report)) : []),
  ];
  return [
    ...(toActOn.length ? toActOn : [{ id: "review", title: "Nothing to review", body: nothingPending(report) }]),
    ...listing("rules", "Rules in force", effects, () => rulesInForce(report)),
    ...listing("watched", "Watched patterns", watched, () => watchedCards(report)),
    ...(metrics.length
      ? [{ id: "metrics", title: "Metrics", body: html`<div class="metrics">${metrics.map(metricCard)}</div>` }]
      : []),
    ...(sizes.length > 1 ? [{ id: "size", title: "Playbook size", body: sizeCard(report) }] : []),
  ];
}

/** One file with no script. Its own policy forbids every request. */
export function reportPage(report: Report, style: string): string {
  const { name, date, read, stats } = report;
  const sections = sectionsOf(report);
  const facts = [date, ...read.map(({ count, unit }) => plural(count, unit)), stats.totalProposed && statsText(stats)];
  const contents = sections.map(
    ({ id, title, count }) => html`<a href="#${id}">${title}${count !== undefined && ` (${count})`}</a>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        <link rel="icon" href="data:," />
        <title>Playbook report: ${name}</title>
        ${new Html(`<style>${style}</style>`)}
      </head>
      <body>
        <header>
          <h1>Playbook report: ${name}</h1>
          <p class="muted">${facts.filter(Boolean).join(" · ")}</p>
          <nav aria-label="Sections">${contents}</nav>
        </header>
        <main>
          ${sections.map(
            ({ id, title, body }) =>
              html`<section id="${id}">
                <h2>${title}</h2>
                ${body}
              </section>`,
          )}
        </main>
      </body>
    </html>`.source;
}
