import { tokensOf } from "../../text/tokens.js";

/** How reviewers put things gently, and how they point at a diff. Any two remarks share some of these. */
const HEDGES = new Set(
  tokensOf(`think thought guess wonder wondering believe feel suppose seem seems look looks maybe perhaps probably possibly
  actually really technically generally basically bit little quite pretty please let lets ll ve re d imo imho btw fyi nit hmm
  ah oh consider suggest prefer want wanted would better good nice best sure know see say mean get go make made way thing
  things something anything still already currently case line lines above below right wrong necessary needed ok okay`),
);

/** The words of a remark that say what it is about. */
export const withoutHedges = (tokens: readonly string[]): string[] => tokens.filter((token) => !HEDGES.has(token));
