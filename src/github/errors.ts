import { isRecord } from "../domain/collections.js";
import { messageOf, RunError } from "../domain/errors.js";

export const httpStatusOf = (error: unknown): number | undefined =>
  isRecord(error) && typeof error.status === "number" ? error.status : undefined;

/** GitHub tells these refusals apart only by their words. */
export const isRuleViolation = (error: unknown): boolean =>
  /protected branch|rule violations|\bGH0(06|13)\b|through a pull request|required status check|not authorized to push/i.test(
    messageOf(error),
  );

export const isPullForbidden = (error: unknown): boolean =>
  /not permitted to create or approve pull requests|pull requests (are|have been) disabled/i.test(messageOf(error));

/** A refusal that waiting will not lift, unlike the 403 of a rate limit. */
export const isForbidden = (error: unknown): boolean =>
  httpStatusOf(error) === 403 && !/rate limit/i.test(messageOf(error));

/** Undefined where the thing does not exist, or no longer does. */
export async function ifFound<T>(request: Promise<{ data: T }>): Promise<T | undefined> {
  try {
    return (await request).data;
  } catch (error) {
    if (httpStatusOf(error) === 404 || httpStatusOf(error) === 410) return undefined;
    throw error;
  }
}

/** Turns a failed request into an error that names the cause and the fix. Other errors pass unchanged. */
export function explained(error: unknown): unknown {
  const status = httpStatusOf(error);
  if (status === undefined || !isRecord(error) || !isRecord(error.request)) return error;
  const path = String(error.request.url).replace(/^\w+:\/\/[^/]+|\?.*$/g, "");
  const cause = `${String(error.request.method)} ${path} failed with ${status} (${reasonOf(error)})`;
  return new RunError(`${cause}. ${fixFor(status, path, error)}`, { cause: error });
}

function fixFor(status: number, path: string, error: unknown): string {
  const permission = path.includes("/pulls") ? "pull-requests" : path.includes("/issues") ? "issues" : "contents";
  if (status === 401) return 'GitHub does not accept the token. Check the "token" input, or GITHUB_TOKEN.';
  if (status === 410) return "Turn on Issues in the repository's settings, or allow pull requests.";
  if (isRuleViolation(error)) return 'A branch rule is in the way. Exempt the branches "playbook-refine/**" from it.';
  if (status === 429 || /rate limit/i.test(messageOf(error)))
    return "GitHub's rate limit is spent. Nothing is lost: a later run catches up.";
  if (status === 403)
    return `The token lacks a permission. Add "${permission}: write" under "permissions:" in the workflow.`;
  if (status === 404) return `Check the repository's name, and that the token has "${permission}: write" for it.`;
  return "Nothing is lost: run it again, or let the next run catch up.";
}

/** GitHub's own words, without the link that Octokit adds. */
export const reasonOf = (error: unknown): string =>
  messageOf(error)
    .slice(0, 300)
    .replace(/ - http\S*$/, "");
