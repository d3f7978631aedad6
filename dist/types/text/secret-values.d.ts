import { type NameKind } from "./secret-names.js";
/**
 * How a value is tied to its name. A `setting` cannot be prose, a message or a variable: `DB_PASS=x`. A `literal` may be
 * a message: `password: "x"`. What is `labelled` may be any of them: `password: x`. What is `beside` its name, after a
 * dash or on the next line, often describes it. What is `mentioned` is usually prose: "the password is x".
 */
export type Tie = "setting" | "literal" | "labelled" | "beside" | "mentioned";
export declare function isSecretValue(value: string, kind: NameKind, tie: Tie): boolean;
