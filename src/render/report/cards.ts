import type { Skipped } from "../../amendments/propose.js";
import type { Amendment } from "../../domain/amendment.js";
import { groupBy } from "../../domain/collections.js";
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
import { effectFacts } from "../status.js";
import { ruleOf } from "../terminal.js";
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

export const prose = (text: string) =>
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

export function metricCard([name, { figure, basis, target }]: [string, Metric]): Html {
  return html`<div class="card">
    <h3>${name}</h3>
    <p class="value">${figure}</p>
    <p class="muted">${basis}</p>
    <p class="muted">Target: ${target}</p>
  </div>`;
}

export function proposalCard(amendment: Amendment, report: Report): Html {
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
export function hasTimeline({ id, checks, isCheck }: RuleEffect, { amendments }: Report): boolean {
  const amendment = amendments.find((each) => each.id === id);
  return !checks && !isCheck && amendment !== undefined && sourceOfRule(amendment) === JOURNAL;
}

export function ruleCard(effect: RuleEffect, report: Report): Html {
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
    ${breachChart(each, dates)} ${foldedList("The latest lines that broke it", lines)}
  </article>`;
}

export function brokenCards({ dates, rules }: Breaches, report: Report): Html {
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
    <p class="muted">${pattern.id} · seen ${pattern.frequency} times · ${prose(reasonInWords(skip))}</p>
    ${evidenceList("Evidence", pattern.evidence, report)}
  </article>`;
}

export function watchedCards(report: Report): Html {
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

/** One name, with each line that has it. */
function findingCard([first, ...others]: readonly Finding[], { repositoryUrl, head }: Report): Html | undefined {
  if (!first) return undefined;
  const lines = [first, ...others.slice(0, LINES_SHOWN - 1)].map(
    (each) =>
      html`<p>
        <span class="muted"
          >${link(lineUrl({ file: each.file, line: each.line }, repositoryUrl, head), placeOf(each))}</span
        >
        ${prose(truncate(each.text, 300))}
      </p>`,
  );
  const rest = 1 + others.length - lines.length;
  return html`<article class="card">
    <h3>${prose(fateOf(first))}</h3>
    ${lines}${rest > 0 && html`<p class="muted">And ${plural(rest, "more line")}.</p>`}
    <p class="muted">
      ${link(repositoryUrl && `${repositoryUrl}/commit/${first.gone}`, removalOf(first))}: ${prose(first.goneSubject)}
    </p>
  </article>`;
}

export function findingCards(report: Report): Html {
  const { findings } = report;
  const names = [...groupBy(findings, ({ ref, gone }) => `${gone} ${ref}`).values()];
  const [shown, rest] = [names.slice(0, FINDINGS_SHOWN), names.slice(FINDINGS_SHOWN)];
  const cards = (some: Finding[][]) => some.map((each) => findingCard(each, report));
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
export function nothingPending({ amendments, watched, read }: Report): Html {
  const skipped = watched.map(({ skip }) => skip);
  const causes = amendments.length ? [] : whyNothing({ reflections: reflectionsAmong(read), skipped });
  return html`<div class="card">
    <p>No proposal awaits review, and a retro would make none now.</p>
    ${causes.map((cause) => html`<p class="muted">${cause}</p>`)}
  </div>`;
}

export function sizeCard({ sizes, files, budgetBytes }: Report): Html {
  const rows = files.map(
    ({ path, bytes, ours }) =>
      html`<li>${path}: ${kilobytes(bytes)}${ours > 0 && `, with ${ours} of our ${budgetBytes} bytes used`}</li>`,
  );
  return html`<div class="card">${sizeChart(sizes)} ${foldedList(plural(files.length, "file"), rows)}</div>`;
}
