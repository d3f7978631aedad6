import type { GitHub } from "./client.js";
import { graphFaultOf, httpStatusOf, isRateLimited, isRefusal, type QueryFault, reasonOf } from "./errors.js";

export type { QueryFault };

/** Both can be there: a heavy query may be answered in part, with null in the gaps. */
export interface QueryResult<T> {
  data?: T;
  fault?: QueryFault;
}

export interface Nodes<T> {
  nodes: (T | null)[] | null;
}

export interface Connection<T> extends Nodes<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** What a failed request means for a reading that can do without it. A bad token is thrown. */
export function faultOfRequest(error: unknown): QueryFault {
  const status = httpStatusOf(error);
  if (status === undefined || status === 401) throw error;
  const reason = `${status} ${reasonOf(error)}`;
  return { kind: isRefusal(error) || status === 501 ? "refused" : isRateLimited(error) ? "spent" : "failed", reason };
}

/**
 * A query that may be too heavy for GitHub's ten seconds. If it fails it is not sent again: the caller asks for less.
 * GraphQL reports most errors, a spent rate limit among them, inside a 200.
 */
export async function query<T>({ api }: GitHub, text: string, variables: object): Promise<QueryResult<T>> {
  try {
    return { data: await api.graphql<T>(text, { ...variables, request: { isHeavy: true } }) };
  } catch (error) {
    const fault = graphFaultOf(error);
    return fault ? { data: (error as { data?: T | null }).data ?? undefined, fault } : { fault: faultOfRequest(error) };
  }
}
