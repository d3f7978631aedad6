import { forAgents } from "../amendments/for-agents.js";
import type { Amendment } from "../domain/amendment.js";
import type { Options } from "../workspace/options.js";
import { type AmendmentList, currentState, listOf, showAmendment } from "./amendments.js";

export async function listForAgents(options: Options): Promise<AmendmentList> {
  const state = await currentState(options);
  return listOf({ ...state, amendments: state.amendments.map((each) => forAgents(each, state)) });
}

export async function showToAgents(options: Options & { id: string }): Promise<Amendment & { diff?: string }> {
  return forAgents(await showAmendment(options), await currentState(options));
}
