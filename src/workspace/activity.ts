import { InputError } from "../domain/errors.js";
import { sourceOf } from "../domain/pull-request.js";
import { checkedOut, openWorktree } from "../git/worktree.js";
import { connect, type GitHubOptions } from "../github/client.js";
import type { Settings } from "../settings/schema.js";
import { failedRuns } from "../sources/ci/github.js";
import { logFinder } from "../sources/logs/discovery.js";
import { reviewFiles } from "../sources/reviews/file.js";
import { reviewsOnGitHub } from "../sources/reviews/github.js";
import { type Source, withSources } from "../sources/source.js";
import type { Logs } from "./evidence.js";
import type { Session } from "./session.js";

const readings = new WeakMap<Session, Promise<Logs>>();

/**
 * The logs with what happened on pull requests, read once. Only commands that look for patterns or give verdicts call
 * this: it takes many requests, and no word of a review may reach `guide`.
 */
export function readAllSources(session: Session, settings: Settings, github = session.options.github): Promise<Logs> {
  const read = async () => withSources(await session.logs(settings), await pullSources(session, settings, github));
  const reading = readings.get(session) ?? read();
  readings.set(session, reading);
  return reading;
}

/** The logs still give the cycles and their rules' verdicts when nothing new is learned from them. */
export const learnable = (logs: Logs, { learnFrom }: Settings): Logs =>
  learnFrom.includes("logs")
    ? logs
    : { ...logs, reflections: logs.reflections.filter((each) => sourceOf(each) !== "logs") };

async function pullSources(
  session: Session,
  settings: Settings,
  options: GitHubOptions | undefined,
): Promise<Source[]> {
  const { dir, logger, worktree } = session;
  const hasFiles =
    !session.options.withoutReviews &&
    settings.sources.some(({ format }) => format) &&
    settings.learnFrom.some((kind) => kind !== "ci");
  const files = hasFiles
    ? [reviewFiles(await openWorktree(dir, logFinder(settings).namesFolder), settings, logger)]
    : [];
  const wanted = settings.learnFrom
    .filter((kind) => kind !== "logs")
    .filter((kind) => kind !== "reviews" || !session.options.withoutReviews);
  if (options && wanted.length) {
    const github = await connect(options, logger);
    const sources = {
      reviews: reviewsOnGitHub(github, settings, logger),
      ci: failedRuns(github, checkedOut(worktree), settings, logger),
    };
    return [...wanted.map((kind) => sources[kind]), ...files];
  }
  const missing = wanted.filter((kind) => kind === "ci" || !hasFiles).join(" and ");
  const problem = `To learn from ${missing}, GitHub must be read. Add --repo OWNER/NAME, with a token in GITHUB_TOKEN.`;
  if (missing && session.options.settings?.learnFrom) throw new InputError(problem);
  if (missing) logger.warn(problem);
  return files;
}
