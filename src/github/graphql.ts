import { isRecord } from "../domain/collections.js";
import type { GitHub } from "./client.js";
import { httpStatusOf, isRateLimited, isRefusal, reasonOf } from "./errors.js";

/** Why a query gave less than it asked for. */
export interface QueryFault {
  /** `refused` and `spent` end the reading. A `schema` may lack new fields, and what `failed` may work if it is smaller. */
  kind: "refused" | "spent" | "schema" | "failed";
  reason: string;
}

/** Both can be there: a heavy query may be answered in part, with null in the gaps. */
export interface QueryResult<T> {
  data?: T;
  fault?: QueryFault;
}

export interface Connection<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: (T | null)[] | null;
}

interface GraphError {
  type?: string;
  message?: string;
  extensions?: { code?: string };
}

function faultOf({ type = "", message = "", extensions }: GraphError): QueryFault {
  const reason = message.slice(0, 200).replace(/\.$/, "");
  if (type.startsWith("RATE_LIMIT")) return { kind: "spent", reason };
  if (["FORBIDDEN", "INSUFFICIENT_SCOPES", "NOT_FOUND"].includes(type)) return { kind: "refused", reason };
  return { kind: extensions?.code === "undefinedField" ? "schema" : "failed", reason };
}

/** What a failed request means for a reading that can do without it. A bad token is thrown. */
export function faultOfRequest(error: unknown): QueryFault {
  const status = httpStatusOf(error);
  if (status === undefined || status === 401) throw error;
  const reason = `${status} ${reasonOf(error)}`;
  return { kind: isRefusal(error) || status === 501 ? "refused" : isRateLimited(error) ? "spent" : "failed", reason };
}

/** GraphQL reports most errors, a spent rate limit among them, inside a 200. */
export async function query<T>({ api }: GitHub, text: string, variables: object): Promise<QueryResult<T>> {
  try {
    return { data: await api.graphql<T>(text, { ...variables }) };
  } catch (error) {
    if (!isRecord(error) || error.name !== "GraphqlResponseError") return { fault: faultOfRequest(error) };
    const { data, errors } = error as { data?: T | null; errors?: GraphError[] };
    return { data: data ?? undefined, fault: faultOf(errors?.[0] ?? {}) };
  }
}
