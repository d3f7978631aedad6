import type { Amendment, Rollback, State } from "../domain/amendment.js";
import { type Playbooks } from "../playbooks/library.js";
import { type WrittenRule } from "../playbooks/rules.js";
export declare const REMOVED_BY_HAND = "Removed by hand.";
/** The record of a rule's removal, if we only found it gone and nobody decided so. */
export declare function removalByHand({ id, status }: Amendment, { rollbacks }: State): Rollback | undefined;
/** A generated copy does not count: it keeps a rule that its source has lost, until the next build. */
export declare const fileWithTag: ({ files, generated }: Playbooks, id: string) => string | undefined;
/** Whether the rule's own file still holds it, without its tag. */
export declare function staysUntagged(playbooks: Playbooks, { targetFile, proposedText }: Amendment): boolean;
/** Whether a line without a tag says what the rule says, in nearly its words. */
export declare function restates({ text, amendmentId }: WrittenRule, { proposedText, currentText }: Amendment): boolean;
/** The playbook that holds the rule without its tag; its own, if several do. */
export declare function fileWithWords(playbooks: Playbooks, rule: Amendment): string | undefined;
