import type { Amendment, State } from "../domain/amendment.js";
import type { Options } from "../workspace/options.js";
import { type AmendmentList } from "./amendments.js";
export declare const stateOf: ({ pending, history }: AmendmentList) => State;
export declare function listForAgents(options: Options): Promise<AmendmentList>;
export declare function showToAgents(options: Options & {
    id: string;
}): Promise<Amendment & {
    diff?: string;
}>;
