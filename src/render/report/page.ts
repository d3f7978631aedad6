import type { Skipped } from "../../amendments/propose.js";
import { type Amendment, isPending } from "../../domain/amendment.js";
import type { Finding } from "../../domain/finding.js";
import type { Evidence, Pattern } from "../../domain/pattern.js";
import type { Breaches, BrokenRule } from "../../effects/broken.js";
import type { Metric } from "../../effects/metrics.js";
import type { RuleEffect, Status } from "../../effects/status.js";
import { redact } from "../../text/clean.js";
import { spansOf } from "../../text/code-spans.js";
import { plural, truncate } from "../../text/format.js";
import { fateOf, placeOf, removalOf, staleCount } from "../audit.js";
import { whenOf } from "../dates.js";
import { citationText, lineUrl, placeText } from "../links.js";
import { promisingFirst, reasonInWords, tally } from "../promising.js";
import { CAVEAT, effectFacts, metricRows } from "../status.js";
import { ruleOf, statsText } from "../terminal.js";
import { whyNothing } from "../why-nothing.js";
import { breachChart, kilobytes, sizeChart, type SizePoint, timeline } from "./charts.js";
import { html, Html } from "./html.js";

export interface Report extends Status {
  name: string;
  date: string;
  cycle: number;
  reflections: number;
  amendments: Amendment[];
  findings: Finding[];
  /** Patterns that have no amendment, each with why, unless the next retro would propose it. */
  watched: { pattern: Pattern; skip?: Skipped }[];
  breaches?: Breaches;
  sizes: SizePoint[];
  files: { path: string; bytes: number; ours: number }[];
  budgetBytes: number;
  repositoryUrl?: string;
  head?: string;
}

const MOST_FOLDED = 100;
const FINDINGS_SHOWN = 10;
const BROKEN_SHOWN = 10;
const LINES_SHOWN = 10;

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
  const when = whenOf(evidence).slice(-20);
  const items = evidence.slice(-20).map(
    (each, at) =>
      html`<li>
        ${each.problem && html`<p class="muted">Went wrong: ${prose(truncate(each.problem, 300))}</p>`}
        ${prose(truncate(each.text, 300))}
        <span class="muted"
          >${each.role}, ${when[at]}, ${link(lineUrl(each, report.repositoryUrl, commit), placeText(each))}</span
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
    ${(supportingEvidence?.citations ?? []).map((each) => html`<p class="muted">${prose(citationText(each))}</p>`)}
  </article>`;
}

function ruleCard(effect: RuleEffect, report: Report): Html {
  const { id, rule, file, verdict, explanation, recurrences, appliedCycle = report.cycle } = effect;
  const amendment = report.amendments.find((each) => each.id === id);
  const isByCycles = !effect.checks && !effect.isCheck;
  return html`<article class="card">
    <h3>${prose(rule)} <span class="badge ${verdict}">${verdict}</span></h3>
    ${isByCycles && timeline(amendment?.supportingEvidence?.pattern?.cycles ?? [], recurrences, appliedCycle, report.cycle)}
    <p>${explanation}</p>
    <p class="muted">${effectFacts(effect)}</p>
    <p class="muted">${link(amendment?.url, id)} · ${file}</p>
    ${evidenceList(`Came back ${plural(recurrences.length, "time")}`, recurrences, report)}
  </article>`;
}

function brokenCard(each: BrokenRule, dates: readonly string[], { repositoryUrl }: Report): Html {
  const { rule, checks, commits, broken } = each;
  const lines = commits
    .flatMap(({ date, violation }) => (violation ? { ...violation, date } : []))
    .slice(-LINES_SHOWN)
    .reverse()
    .map(
      (line) =>
        html`<li>
          ${line.text && html`<code>${line.text}</code>`}
          <span class="muted"
            >${line.date.slice(0, 10)}, ${link(lineUrl(line, repositoryUrl, undefined), placeText(line))}</span
          >
        </li>`,
    );
  return html`<article class="card">
    <h3>${prose(rule)}</h3>
    <p class="muted">Broken in ${broken} of ${plural(commits.length, "relevant commit")} · ${checks.join(", ")}</p>
    ${breachChart(each, dates)}
    <details>
      <summary>The latest</summary>
      <ul>
        ${lines}
      </ul>
    </details>
  </article>`;
}

function brokenCards({ dates, rules }: Breaches, report: Report): Html {
  const newest = `the default branch's newest ${plural(dates.length, "commit")}`;
  if (!rules.length) return empty(`Today's checks flag nothing in ${newest}.`);
  const rest = rules.length - BROKEN_SHOWN;
  return html`<p class="muted">
      What today's checks flag in ${newest}, even from before a rule was written. Outlines count the commits to a rule's
      files; solid bars, those that broke it.
    </p>
    ${rules.slice(0, BROKEN_SHOWN).map((each) => brokenCard(each, dates, report))}
    ${rest > 0 && empty(`And ${rest} more; "playbook-refine check --last ${dates.length}" lists each line.`)}`;
}

function watchedCard({ pattern, skip }: Report["watched"][number], report: Report): Html {
  return html`<article class="card">
    <h3>${prose(pattern.proposedAmendment)}</h3>
    <p class="muted">
      ${pattern.id} · seen ${pattern.frequency} times ·
      ${skip ? prose(reasonInWords(skip)) : "the next retro would propose it"}
    </p>
    ${evidenceList("Evidence", pattern.evidence, report)}
  </article>`;
}

function watchedCards(report: Report): Html {
  const { watched, reflections } = report;
  if (!watched.length)
    return empty(
      reflections
        ? "No other lesson recurs."
        : 'There are no reflections yet. "playbook-refine init" shows how to start a log.',
    );
  const { shown, rest } = promisingFirst(watched, ({ skip }) => skip?.reason);
  const cards = (some: Report["watched"]) => some.map((each) => watchedCard(each, report));
  const more =
    rest.length > MOST_FOLDED &&
    empty(`And ${rest.length - MOST_FOLDED} more; "playbook-refine detect --all" lists them.`);
  const fold = html`<details class="rest">
    <summary>The rest: ${tally(rest.map(({ skip }) => skip?.reason))}</summary>
    ${cards(rest.slice(0, MOST_FOLDED))}${more}
  </details>`;
  return html`${cards(shown)}${rest.length > 0 && fold}`;
}

function findingCard(finding: Finding, { repositoryUrl, head }: Report): Html {
  const { file, line, text, gone, goneSubject } = finding;
  return html`<article class="card">
    <h3>${prose(fateOf(finding))}</h3>
    <p>${prose(text)}</p>
    <p class="muted">
      ${link(lineUrl({ file, line }, repositoryUrl, head), placeOf(finding))} ·
      ${link(repositoryUrl && `${repositoryUrl}/commit/${gone}`, removalOf(finding))}: ${prose(goneSubject)}
    </p>
  </article>`;
}

function findingCards(report: Report): Html {
  const { findings } = report;
  const [shown, rest] = [findings.slice(0, FINDINGS_SHOWN), findings.slice(FINDINGS_SHOWN)];
  const cards = (some: Finding[]) => some.map((each) => findingCard(each, report));
  const more =
    rest.length > MOST_FOLDED && empty(`And ${rest.length - MOST_FOLDED} more; "playbook-refine audit" lists them.`);
  const fold = html`<details class="rest">
    <summary>The other ${rest.length}</summary>
    ${cards(rest.slice(0, MOST_FOLDED))}${more}
  </details>`;
  return html`<p class="muted">Git history shows ${staleCount(findings)}.</p>
    ${cards(shown)}${rest.length > 0 && fold}`;
}

/** Says why, if the log has never given a proposal and the next retro would bring none. */
function nothingPending({ amendments, watched, reflections }: Report): Html {
  const skipped = watched.flatMap(({ skip }) => skip ?? []);
  const isBarren = !amendments.length && skipped.length === watched.length;
  const causes = isBarren ? whyNothing({ reflections, skipped }) : [];
  if (!causes.length) return empty("Nothing awaits review.");
  return html`<div class="card">
    <p>Nothing awaits review.</p>
    <ul>
      ${causes.map((cause) => html`<li>${cause}</li>`)}
    </ul>
  </div>`;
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
  const { name, effects, breaches } = report;
  const pending = report.amendments.filter(isPending);
  const sections = [
    {
      id: "metrics",
      title: "Metrics",
      body: html`<div class="metrics">${metricRows(report.metrics).map(metricCard)}</div>`,
    },
    {
      id: "review",
      title: "Awaiting review",
      body: pending.length ? pending.map((each) => pendingCard(each, report)) : nothingPending(report),
    },
    ...(report.findings.length ? [{ id: "stale", title: "Stale references", body: findingCards(report) }] : []),
    ...(breaches?.dates.length
      ? [{ id: "broken", title: "Most broken rules", body: brokenCards(breaches, report) }]
      : []),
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
    { id: "watched", title: "Watched patterns", body: watchedCards(report) },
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
