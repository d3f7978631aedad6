import { checksIn, listsCheck, withCheck, withoutCheck } from "../checks/edit.js";
import { RunError } from "../domain/errors.js";
import { isDataPath, isPlaybookPath, throughLink } from "../domain/paths.js";
import type { LineChange, Proposal } from "../domain/proposal.js";
import { type Playbooks, textOf } from "../playbooks/library.js";
import { linesIn, mayBeReworded, withLines, withoutLines } from "../playbooks/lines.js";
import { idsIn } from "../playbooks/tags.js";
import { redact, removeInvisible } from "../text/clean.js";

/** More would not fit in a proposal's body, together with its hidden record. */
const MOST_BYTES = 16_000;
/** They can take a rule, but free edits would reach `requirements.txt`, `CMakeLists.txt` and MDX's imports. */
const MAY_BE_CODE = /\.(txt|mdx)$/i;

const unseenIn = (line: string) => [...idsIn(line), line.length - removeInvisible(line).length].join();

/** Throws unless we may make this change to this file. Both come from the state, which anyone may have edited. */
function requireAllowed(file: string, lines: LineChange, { links }: Playbooks): void {
  const refusal = (cause: string) => new RunError(`The change to ${JSON.stringify(file)} ${cause}. Reject it.`);
  const isOurs = isDataPath(file) || (!("append" in lines) && isPlaybookPath(file) && !MAY_BE_CODE.test(file));
  if (!isOurs || throughLink(file, links))
    throw refusal("is not allowed: lines are replaced in a playbook, or added to a YAML file in .playbook-refine/");
  if (Buffer.byteLength(JSON.stringify(lines)) > MOST_BYTES) throw refusal("is too large to be shown for review");
  if (linesIn(lines).some((line) => /[\r\n]/.test(line) || redact(line) !== removeInvisible(line)))
    throw refusal("cannot be shown as it is: it holds a secret, a home path, private text or a line break");
  const whole = (to: string) => ({ from: "", to });
  const swaps =
    "replace" in lines
      ? [...lines.replace, ...(lines.removals ?? []).map(({ remove }) => whole(remove))]
      : linesIn(lines).map(whole);
  if (swaps.some(({ from, to }) => unseenIn(from) !== unseenIn(to)))
    throw refusal("would add or remove a rule's tag, or an invisible character");
}

/** The text of the file that a proposal's lines are for, and that text with them made or, for a removal, undone. */
export function linesEdit(proposal: Proposal, lines: LineChange, playbooks: Playbooks) {
  const { targetFile: file, revertsId, check } = proposal;
  requireAllowed(file, lines, playbooks);
  const before = textOf(playbooks, file);
  if (check && "append" in lines) {
    const after = revertsId === undefined ? withCheck(before, check.id, lines.append) : withoutCheck(before, check.id);
    return { file, before, after };
  }
  if (progressIn(before, lines, proposal) === "void")
    throw new RunError(`A line of ${file} has changed since this was proposed. Edit the file by hand.`);
  return { file, before, after: (revertsId === undefined ? withLines : withoutLines)(before, lines) ?? before };
}

/** Why a proposal's lines cannot be changed as the playbooks are. */
export function whyInapplicable(proposal: Proposal, playbooks: Playbooks): string | undefined {
  try {
    if (proposal.lines) linesEdit(proposal, proposal.lines, playbooks);
    return undefined;
  } catch (error) {
    if (error instanceof RunError) return error.message;
    throw error;
  }
}

/** `open` can be carried out on the text, `made` has been, and `void` cannot: a line that it needs is gone. */
export function progressIn(text: string, lines: LineChange, { revertsId, check }: Proposal): "open" | "made" | "void" {
  if (check) return checksIn(text) && listsCheck(text, check.id) === (revertsId === undefined) ? "made" : "open";
  const [forth, back] = revertsId === undefined ? [withLines, withoutLines] : [withoutLines, withLines];
  if (forth(text, lines) !== undefined) return "open";
  if ("remove" in lines && revertsId === undefined && mayBeReworded(text, lines)) return "void";
  return back(text, lines) === undefined ? "void" : "made";
}
