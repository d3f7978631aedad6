import { propose } from "../amendments/propose.js";
import type { Finding } from "../domain/finding.js";
import { type Status, statusOf } from "../effects/status.js";
import { discover } from "../workspace/discover.js";
import { gather } from "../workspace/gather.js";
import { type Options, withoutModel } from "../workspace/options.js";
import { writeReport } from "../workspace/report.js";
import { inSession } from "../workspace/session.js";
import { stateAsFound } from "../workspace/standing.js";

export interface ReportResult extends Status {
  findings: Finding[];
  file: string;
}

/** Writes the report, as one HTML file, to `out`. */
export function report(options: Options & { out: string }): Promise<ReportResult> {
  return inSession(withoutModel(options), async (session) => {
    const loaded = await gather(session, "all");
    const world = { ...loaded, state: stateAsFound(loaded) };
    const found = await discover(session, world);
    const status = { ...statusOf(world.state, found.effects), findings: found.findings };
    const { skipped, proposed: upcoming } = propose(world, found, world.context);
    return {
      ...status,
      file: await writeReport(
        session,
        world,
        { ...world, status, patterns: found.patterns, skipped, upcoming, breaches: found.breaches },
        options.out,
      ),
    };
  });
}
