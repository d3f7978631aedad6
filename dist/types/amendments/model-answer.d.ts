import { z } from "zod";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Candidate } from "./candidates.js";
export declare const INSTRUCTIONS = "You edit a playbook for coding agents. \"evidence\" holds notes in which they learned one lesson again and again, and \"draft\" is a first wording of it. \"voice\" shows how the playbook is written. \"existing\" holds the closest rules that it has.\nAnswer with JSON alone, with these keys:\n\"rule\": the lesson as one imperative sentence, two at most, under 250 characters, in the playbook's voice and language. Keep the concrete command or file. Name no command, path, flag, URL or number that the evidence lacks. No cycle or PR numbers, and no \"I\".\n\"actionability\": from 1 (a platitude) to 5 (an agent knows exactly what to do, and when).\n\"relation\": \"duplicate\" if an existing rule already says it; \"conflict\" if one says the opposite; \"extends\" if an editable one nearly covers it, and then \"rule\" is that rule reworded to keep all it says and add the lesson; else \"new\".\n\"existing\": the number of that rule, or 0 for \"new\".";
export declare const answerShape: z.ZodObject<{
    rule: z.ZodString;
    actionability: z.ZodInt;
    relation: z.ZodEnum<{
        new: "new";
        duplicate: "duplicate";
        conflict: "conflict";
        extends: "extends";
    }>;
    existing: z.ZodInt;
}, z.core.$strip>;
type Answer = z.infer<typeof answerShape>;
export type Verdict = Partial<Pick<Candidate, "rule" | "covered" | "contradicted" | "rewords" | "vague">>;
/** What the model is shown. */
export declare function dossierOf(candidate: Candidate, rules: readonly WrittenRule[], editable: readonly WrittenRule[]): {
    voice: string[];
    existing: {
        number: number;
        text: string;
        editable: boolean;
    }[];
    evidence: string[];
    draft: string;
};
/** What an answer changes in a candidate. Throws if it is invalid. */
export declare function verdictOf(answer: Answer, candidate: Candidate, editable: readonly WrittenRule[]): Verdict;
export {};
