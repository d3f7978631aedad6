import { forAgents } from "../amendments/for-agents.js";
import type { Amendment, State } from "../domain/amendment.js";
import { EMPTY_STATE } from "../state/file.js";
import type { Options } from "../workspace/options.js";
import { type AmendmentList, listAmendments, showAmendment } from "./amendments.js";

export const stateOf = ({ pending, history }: AmendmentList): State => ({
  ...EMPTY_STATE,
  amendments: [...history, ...pending],
});

export async function listForAgents(options: Options): Promise<AmendmentList> {
  const list = await listAmendments(options);
  const state = stateOf(list);
  const shown = (amendments: Amendment[]) => amendments.map((each) => forAgents(each, state));
  return { ...list, pending: shown(list.pending), history: shown(list.history) };
}

export async function showToAgents(options: Options & { id: string }): Promise<Amendment & { diff?: string }> {
  return forAgents(await showAmendment(options), stateOf(await listAmendments(options)));
}
