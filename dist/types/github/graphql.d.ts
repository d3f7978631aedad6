import type { GitHub } from "./client.js";
import { type QueryFault } from "./errors.js";
export type { QueryFault };
/** Both can be there: a heavy query may be answered in part, with null in the gaps. */
export interface QueryResult<T> {
    data?: T;
    fault?: QueryFault;
}
export interface Connection<T> {
    pageInfo: {
        hasNextPage: boolean;
        endCursor: string | null;
    };
    nodes: (T | null)[] | null;
}
/** What a failed request means for a reading that can do without it. A bad token is thrown. */
export declare function faultOfRequest(error: unknown): QueryFault;
/** GraphQL reports most errors, a spent rate limit among them, inside a 200. */
export declare function query<T>({ api }: GitHub, text: string, variables: object): Promise<QueryResult<T>>;
