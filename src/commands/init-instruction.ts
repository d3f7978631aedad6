import { isManaged, isMarker, ownershipOf } from "../playbooks/managed.js";
import { lineEndingOf } from "../text/encoding.js";
import { type Block, blocksOf } from "../text/markdown.js";

export interface WithInstruction {
  text: string;
  /** What an agent that reads only so many bytes would miss: the instruction, or lines that it read before. */
  loses?: "instruction" | "other-lines";
}

/** Adds a section at the end, or else as late as keeps all of it within `limit` bytes. */
export function withInstruction(before: string, instruction: string, limit: number): WithInstruction {
  const eol = lineEndingOf(before);
  const section = instruction.replace(/\r?\n/g, eol);
  const gap = before && (before.endsWith("\n") ? eol : eol + eol);
  const appended = before + gap + section;
  if (Buffer.byteLength(appended) <= limit) return { text: appended };

  const lines = before.split(/(?<=\n)/);
  let bytes = Buffer.byteLength(section + eol);
  const fitting = lines.findIndex((line) => (bytes += Buffer.byteLength(line)) > limit);
  const at = sectionStarts(before).findLast((start) => fitting < 0 || start <= fitting);
  if (at === undefined) return { text: appended, loses: "instruction" };
  return { text: [...lines.slice(0, at), section, eol, ...lines.slice(at)].join(""), loses: "other-lines" };
}

/** The lines, from 0, before which a section can go: not above the title, nor into a block that a tool rewrites. */
function sectionStarts(text: string): number[] {
  const blocks = blocksOf(text, "playbook");
  const ownership = ownershipOf(blocks, text.split("\n"));
  const opensSection = ({ type, depth }: Block, at: number) =>
    type === "heading" && depth <= 2 && (at > 0 || depth === 2);
  return blocks
    .filter((block, at) => (opensSection(block, at) || isMarker(block)) && !isManaged(ownership, block.line - 1))
    .map(({ line }) => line - 1);
}
