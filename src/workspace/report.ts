import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { ownBytes } from "../amendments/budget.js";
import type { Skipped } from "../amendments/propose.js";
import type { Work } from "../amendments/work.js";
import { type Amendment, proposalsIn } from "../domain/amendment.js";
import { sum } from "../domain/collections.js";
import { messageOf, RunError } from "../domain/errors.js";
import type { Finding } from "../domain/finding.js";
import type { Pattern } from "../domain/pattern.js";
import type { Status } from "../effects/status.js";
import { readPackageFile } from "../files/package.js";
import { listChanges } from "../git/history.js";
import { objectSizes } from "../git/objects.js";
import type { Report } from "../render/report/cards.js";
import type { SizePoint } from "../render/report/charts.js";
import { reportPage } from "../render/report/page.js";
import { amountsRead } from "../sources/lookup.js";
import type { World } from "./gather.js";
import { outputFile } from "./given-paths.js";
import type { StateSession } from "./session.js";
import type { Measured } from "./standing.js";

interface Standing extends Work, Pick<Measured, "breaches"> {
  status: Status & { findings: Finding[] };
  patterns: readonly Pattern[];
  skipped: readonly Skipped[];
  upcoming?: Amendment[];
}

export async function writeReport(
  session: StateSession,
  world: World,
  { state, playbooks, status, patterns, skipped, breaches, upcoming = [] }: Standing,
  out: string,
): Promise<string> {
  const open = new Set(
    state.amendments
      .filter((each) => ["pending", "approved"].includes(each.status))
      .map((each) => each.supportingEvidence?.pattern?.id),
  );
  const watched = patterns.flatMap((pattern) => {
    const skip = skipped.find(({ patternId }) => patternId === pattern.id);
    return skip && !skip.checkedBy && !open.has(pattern.id) && !skip.reason.startsWith("already")
      ? { pattern, skip }
      : [];
  });
  const files = [...playbooks.files].map(([path, { text }]) => ({
    path,
    bytes: Buffer.byteLength(text),
    ours: ownBytes(text),
  }));
  const date = session.now.toISOString().slice(0, 10);
  const sizes = await sizeHistory(session, [...playbooks.files.keys()]).catch(() => []);
  const bytes = sum(files.map((file) => file.bytes));
  const data: Report = {
    ...status,
    name: session.options.github?.repository ?? basename(session.dir),
    date,
    cycle: world.context.cycle,
    read: amountsRead(world.reading),
    upcoming,
    amendments: proposalsIn(state),
    watched,
    breaches: await breaches(),
    sizes: sizes.at(-1)?.bytes === bytes ? sizes : [...sizes, { date, bytes }],
    files,
    budgetBytes: session.settings.budgetBytes,
    repositoryUrl: session.host.repositoryUrl,
    head: world.timeline.head,
  };
  const file = outputFile(session, out);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, reportPage(data, readPackageFile("templates/report.css")));
  } catch (error) {
    throw new RunError(
      `Cannot write the report to ${out}: ${messageOf(error)}. Name a file in a folder that you may write.`,
      { cause: error },
    );
  }
  return file;
}

async function sizeHistory(session: StateSession, paths: string[]): Promise<SizePoint[]> {
  const commits = paths.length ? await listChanges(session, { paths }) : [];
  const blobs = commits.flatMap(({ changes }) => changes.flatMap(({ after }) => after ?? []));
  const sizes = await objectSizes(session, blobs);
  const current = new Map<string, number>();
  return commits.map(({ date, changes }) => {
    for (const { path, after } of changes) current.set(path, sizes.get(after ?? "") ?? 0);
    return { date, bytes: sum([...current.values()]) };
  });
}
