import { isRecord } from "../domain/collections.js";
import { messageOf, RunError } from "../domain/errors.js";

export const httpStatusOf = (error: unknown): number | undefined =>
  isRecord(error) && typeof error.status === "number" ? error.status : undefined;

export function headersOf(error: unknown): Record<string, unknown> {
  return isRecord(error) && isRecord(error.response) && isRecord(error.response.headers) ? error.response.headers : {};
}

/** A secondary limit may come with no header at all, so there its words are all we have. */
export function isRateLimited(error: unknown): boolean {
  if (graphFaultOf(error)?.kind === "spent") return true;
  const headers = headersOf(error);
  const saysSo =
    "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(messageOf(error));
  return httpStatusOf(error) === 429 || (httpStatusOf(error) === 403 && saysSo);
}

/** Why a query gave less than it asked for. */
export interface QueryFault {
  /** `refused` and `spent` end the reading. A `schema` may lack new fields, and what `failed` may work if it is smaller. */
  kind: "refused" | "spent" | "schema" | "failed";
  reason: string;
}

interface GraphError {
  type?: string;
  message?: string;
  extensions?: { code?: string };
}

const REFUSING_TYPES = ["FORBIDDEN", "INSUFFICIENT_SCOPES", "NOT_FOUND", "UNPROCESSABLE"];

/** The fault that GraphQL reported inside a 200. Undefined for any other error. */
export function graphFaultOf(error: unknown): QueryFault | undefined {
  if (!isRecord(error) || error.name !== "GraphqlResponseError") return undefined;
  const { type = "", message = "", extensions } = (error.errors as GraphError[] | undefined)?.[0] ?? {};
  const reason = message.slice(0, 200).replace(/\.$/, "");
  if (type.startsWith("RATE_LIMIT")) return { kind: "spent", reason };
  if (REFUSING_TYPES.includes(type)) return { kind: "refused", reason };
  return { kind: extensions?.code === "undefinedField" ? "schema" : "failed", reason };
}

/** GitHub will not do this one thing, however it words that. An outage, a rate limit or a bad token stops all things. */
export function isRefusal(error: unknown): boolean {
  const fault = graphFaultOf(error);
  if (fault) return fault.kind === "refused" || fault.kind === "schema";
  const status = httpStatusOf(error) ?? 0;
  return status >= 400 && status < 500 && status !== 401 && status !== 408 && !isRateLimited(error);
}

/** GitHub's no, as a value. */
export class Refusal {
  readonly status: number | undefined;
  readonly reason: string;

  constructor(readonly error: unknown) {
    this.status = httpStatusOf(error);
    this.reason = reasonOf(error);
  }
}

/** Gives a refusal in place of the result. Any other error is thrown. */
export async function orRefusal<T>(work: Promise<T>): Promise<T | Refusal> {
  try {
    return await work;
  } catch (error) {
    if (isRefusal(error)) return new Refusal(error);
    throw error;
  }
}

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
  const fault = graphFaultOf(error);
  if (fault)
    return new RunError(`POST /graphql failed (${fault.reason}). ${fixFor(200, "/graphql", error)}`, { cause: error });
  const status = httpStatusOf(error);
  if (status === undefined || !isRecord(error) || !isRecord(error.request)) return error;
  const path = String(error.request.url).replace(/^\w+:\/\/[^/]+|\?.*$/g, "");
  const cause = `${String(error.request.method)} ${path} failed with ${status} (${reasonOf(error)})`;
  return new RunError(`${cause}. ${fixFor(status, path, error)}`, { cause: error });
}

function fixFor(status: number, path: string, error: unknown): string {
  const permission = path.includes("/pulls") ? "pull-requests" : path.includes("/issues") ? "issues" : "contents";
  if (status === 401) return 'GitHub does not accept the token. Check the "token" input, or GITHUB_TOKEN.';
  if (isRateLimited(error)) return "GitHub's rate limit is spent. Nothing is lost: a later run catches up.";
  if (!isRefusal(error)) return "Nothing is lost: run it again, or let the next run catch up.";
  if (status === 410) return "Turn on Issues in the repository's settings, or allow pull requests.";
  if (status === 403)
    return `If the workflow lacks "${permission}: write" under "permissions:", add it. Otherwise a rule or a setting forbids this.`;
  if (status === 404) return `Check the repository's name, and that the token has "${permission}: write" for it.`;
  return "Check the repository's rules and settings for what GitHub names there.";
}

/** GitHub's own words, without the link that Octokit adds. */
export const reasonOf = (error: unknown): string =>
  messageOf(error)
    .slice(0, 300)
    .replace(/ - http\S*$/, "")
    .replace(/\s+/g, " ")
    .trim();
