import type { Skipped } from "../../amendments/propose.js";
import { type Amendment, isPending } from "../../domain/amendment.js";
import type { Evidence, Pattern } from "../../domain/pattern.js";
import type { Metric } from "../../effects/metrics.js";
import type { RuleEffect, Status } from "../../effects/status.js";
import { redact } from "../../text/clean.js";
import { spansOf } from "../../text/code-spans.js";
import { plural, truncate } from "../../text/format.js";
import { lineUrl, placeText } from "../links.js";
import { CAVEAT, effectFacts, metricRows } from "../status.js";
import { ruleOf, statsText } from "../terminal.js";
import { kilobytes, sizeChart, type SizePoint, timeline } from "./charts.js";
import { html, Html } from "./html.js";

export interface Report extends Status {
  name: string;
  date: string;
  cycle: number;
  reflections: number;
  amendments: Amendment[];
  /** Patterns that have no amendment, each with why, unless the next retro would propose it. */
  watched: { pattern: Pattern; skip?: Skipped }[];
  sizes: SizePoint[];
  files: { path: string; bytes: number; ours: number }[];
  budgetBytes: number;
  repositoryUrl?: string;
  head?: string;
}

const MOST_WATCHED = 30;

const prose = (text: string) =>
  spansOf(redact(text)).map((span) =>
    span.code ? html`<code>${span.text.replace(/^`+|`+$/g, "")}</code>` : span.text,
  );
const link = (url: string | undefined, label: string) =>
  url && /^https?:\/\//.test(url) ? html`<a href="${url}">${label}</a>` : label;
const empty = (text: string) => html`<p class="card muted">${text}</p>`;

function evidenceList(
  title: string,
  evidence: readonly Evidence[],
  report: Report,
  commit = report.head,
): Html | false {
  const items = evidence.slice(-20).map(
    (each) =>
      html`<li>
        ${prose(truncate(each.text, 300))}
        <span class="muted"
          >${each.role}, cycle ${each.cycle},
          ${link(lineUrl(each, report.repositoryUrl, commit), placeText(each))}</span
        >
      </li>`,
  );
  return (
    items.length > 0 &&
    html`<details>
      <summary>${title}</summary>
      <ul>
        ${items}
      </ul>
    </details>`
  );
}

function metricCard([name, { figure = "–", basis, target }]: [string, Metric]): Html {
  return html`<div class="card">
    <h3>${name}</h3>
    <p class="value">${figure}</p>
    <p class="muted">${basis}</p>
    <p class="muted">Target: ${target}</p>
  </div>`;
}

function pendingCard(amendment: Amendment, report: Report): Html {
  const { id, url, targetFile, rationale, supportingEvidence, evidenceCommit } = amendment;
  return html`<article class="card">
    <h3>${prose(ruleOf(amendment))}</h3>
    <p>${prose(rationale)}</p>
    <p class="muted">${link(url, id)} · ${targetFile}</p>
    ${evidenceList("Evidence", supportingEvidence?.pattern?.evidence ?? [], report, evidenceCommit)}
  </article>`;
}

function ruleCard(effect: RuleEffect, report: Report): Html {
  const { id, rule, file, verdict, explanation, recurrences, appliedCycle = report.cycle } = effect;
  const amendment = report.amendments.find((each) => each.id === id);
  return html`<article class="card">
    <h3>${prose(rule)} <span class="badge ${verdict}">${verdict}</span></h3>
    ${timeline(amendment?.supportingEvidence?.pattern?.cycles ?? [], recurrences, appliedCycle, report.cycle)}
    <p>${explanation}</p>
    <p class="muted">${effectFacts(effect)}</p>
    <p class="muted">${link(amendment?.url, id)} · ${file}</p>
    ${evidenceList(`Came back ${plural(recurrences.length, "time")}`, recurrences, report)}
  </article>`;
}

function watchedCard({ pattern, skip }: Report["watched"][number], report: Report): Html {
  return html`<article class="card">
    <h3>${prose(pattern.proposedAmendment)}</h3>
    <p class="muted">
      ${pattern.id} · seen ${pattern.frequency} times ·
      ${skip ? prose(`${skip.reason}: ${skip.detail}`) : "the next retro would propose it"}
    </p>
    ${evidenceList("Evidence", pattern.evidence, report)}
  </article>`;
}

function sizeCard({ sizes, files, budgetBytes }: Report): Html {
  if (!files.length) return empty("There is no playbook yet.");
  const rows = files.map(
    ({ path, bytes, ours }) =>
      html`<li>${path}: ${kilobytes(bytes)}${ours > 0 && `, with ${ours} of our ${budgetBytes} bytes used`}</li>`,
  );
  return html`<div class="card">
    ${sizeChart(sizes)}
    <details>
      <summary>${plural(files.length, "file")}</summary>
      <ul>
        ${rows}
      </ul>
    </details>
  </div>`;
}

/** One file with no script. Its own policy forbids every request. */
export function reportPage(report: Report, style: string): string {
  const { name, effects, watched } = report;
  const pending = report.amendments.filter(isPending);
  const more =
    watched.length > MOST_WATCHED &&
    empty(`And ${watched.length - MOST_WATCHED} more; "playbook-refine detect" lists them all.`);
  const sections = [
    {
      id: "metrics",
      title: "Metrics",
      body: html`<div class="metrics">${metricRows(report.metrics).map(metricCard)}</div>`,
    },
    {
      id: "review",
      title: "Awaiting review",
      body: pending.length ? pending.map((each) => pendingCard(each, report)) : empty("Nothing awaits review."),
    },
    {
      id: "rules",
      title: "Rules in force",
      body: effects.length
        ? [
            html`<p class="muted">${CAVEAT} Dots led to the rule; rings came after it.</p>`,
            effects.map((each) => ruleCard(each, report)),
          ]
        : empty("No rule has been applied yet."),
    },
    {
      id: "watched",
      title: "Watched patterns",
      body: watched.length
        ? [watched.slice(0, MOST_WATCHED).map((each) => watchedCard(each, report)), more]
        : empty(
            report.reflections
              ? "No other lesson recurs."
              : 'There are no reflections yet. "playbook-refine init" shows how to start a log.',
          ),
    },
    { id: "size", title: "Playbook size", body: sizeCard(report) },
  ];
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
          <p class="muted">
            ${report.date} · cycle ${report.cycle} · ${plural(report.reflections, "reflection")} ·
            ${statsText(report.stats)}
          </p>
          <nav aria-label="Sections">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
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
