import type { Skipped } from "../../amendments/propose.js";
import { type Amendment, isPending } from "../../domain/amendment.js";
import type { Verdict } from "../../domain/effect.js";
import type { Finding } from "../../domain/finding.js";
import type { Evidence, Pattern } from "../../domain/pattern.js";
import { type Amount, reflectionsAmong } from "../../domain/results.js";
import type { Breaches, BrokenRule } from "../../effects/broken.js";
import type { Metric } from "../../effects/metrics.js";
import type { RuleEffect, Status } from "../../effects/status.js";
import { JOURNAL, sourceOfRule } from "../../sources/lookup.js";
import { redact } from "../../text/clean.js";
import { spansOf } from "../../text/code-spans.js";
import { plural, truncate } from "../../text/format.js";
import { fateOf, placeOf, removalOf, staleCount } from "../audit.js";
import { whenOf } from "../dates.js";
import { citationText, lineUrl, placeText } from "../links.js";
import { promisingFirst, reasonInWords, tally } from "../promising.js";
import { CAVEAT, effectFacts, measuredRows } from "../status.js";
import { ruleOf, statsText } from "../terminal.js";
import { whyNothing } from "../why-nothing.js";
import { breachChart, kilobytes, sizeChart, type SizePoint, timeline } from "./charts.js";
import { html, Html } from "./html.js";

export interface Report extends Status {
  name: string;
  date: string;
  cycle: number;
  read: Amount[];
  amendments: Amendment[];
  /** What a retro would propose now. */
  upcoming: Amendment[];
  findings: Finding[];
  /** Patterns that have no amendment, each with why. */
  watched: { pattern: Pattern; skip: Skipped }[];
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

const foldedList = (title: string, items: Html[]) =>
  items.length > 0 &&
  html`<details>
    <summary>${title}</summary>
    <ul>
      ${items}
    </ul>
  </details>`;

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
  return foldedList(title, items);
}

function metricCard([name, { figure, basis, target }]: [string, Metric]): Html {
  return html`<div class="card">
    <h3>${name}</h3>
    <p class="value">${figure}</p>
    <p class="muted">${basis}</p>
    <p class="muted">Target: ${target}</p>
  </div>`;
}

function proposalCard(amendment: Amendment, report: Report): Html {
  const { id, url, targetFile, rationale, supportingEvidence, evidenceCommit } = amendment;
  const citations = (supportingEvidence?.citations ?? []).map((each) => html`<li>${prose(citationText(each))}</li>`);
  // An id is given out only when a proposal is recorded.
  const name = !report.upcoming.includes(amendment) && html`${link(url, id)} · `;
  return html`<article class="card">
    <h3>${prose(ruleOf(amendment))}</h3>
    <p>${prose(rationale)}</p>
    <p class="muted">${name}${targetFile}</p>
    ${evidenceList("Evidence", supportingEvidence?.pattern?.evidence ?? [], report, evidenceCommit)}
    ${foldedList("Evidence", citations)}
  </article>`;
}

/** Only a log has cycles to draw a rule's sightings on. */
function hasTimeline({ id, checks, isCheck }: RuleEffect, { amendments }: Report): boolean {
  const amendment = amendments.find((each) => each.id === id);
  return !checks && !isCheck && amendment !== undefined && sourceOfRule(amendment) === JOURNAL;
}

function ruleCard(effect: RuleEffect, report: Report): Html {
  const { id, rule, file, verdict, explanation, recurrences, appliedCycle = report.cycle } = effect;
  const amendment = report.amendments.find((each) => each.id === id);
  return html`<article class="card">
    <h3>${prose(rule)} <span class="badge ${verdict}">${verdict}</span></h3>
    ${hasTimeline(effect, report) && timeline(amendment?.supportingEvidence?.pattern?.cycles ?? [], recurrences, appliedCycle, report.cycle)}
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
    ${foldedList("The latest", lines)}
  </article>`;
}

function brokenCards({ dates, rules }: Breaches, report: Report): Html {
  const newest = `the default branch's newest ${plural(dates.length, "commit")}`;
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
      ${prose(reasonInWords(skip))}
    </p>
    ${evidenceList("Evidence", pattern.evidence, report)}
  </article>`;
}

function watchedCards(report: Report): Html {
  const { shown, rest } = promisingFirst(report.watched, ({ skip }) => skip.reason);
  const cards = (some: Report["watched"]) => some.map((each) => watchedCard(each, report));
  const more =
    rest.length > MOST_FOLDED &&
    empty(`And ${rest.length - MOST_FOLDED} more; "playbook-refine detect --all" lists them.`);
  const fold = html`<details class="rest">
    <summary>The rest: ${tally(rest.map(({ skip }) => skip.reason))}</summary>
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

/** Says why, if the log has never given a proposal. */
function nothingPending({ amendments, watched, read }: Report): Html {
  const skipped = watched.map(({ skip }) => skip);
  const causes = amendments.length ? [] : whyNothing({ reflections: reflectionsAmong(read), skipped });
  return html`<div class="card">
    <p>No proposal awaits review, and a retro would make none now.</p>
    ${causes.map((cause) => html`<p class="muted">${cause}</p>`)}
  </div>`;
}

function sizeCard({ sizes, files, budgetBytes }: Report): Html {
  const rows = files.map(
    ({ path, bytes, ours }) =>
      html`<li>${path}: ${kilobytes(bytes)}${ours > 0 && `, with ${ours} of our ${budgetBytes} bytes used`}</li>`,
  );
  return html`<div class="card">
    ${sizeChart(sizes)}
    ${foldedList(plural(files.length, "file"), rows)}
  </div>`;
}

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
  return html`<p class="muted">${CAVEAT} ${report.effects.some((each) => hasTimeline(each, report)) && "Dots led to the rule; rings came after it."}</p>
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
