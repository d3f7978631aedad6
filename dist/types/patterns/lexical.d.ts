import type { Engine } from "./engine.js";
export declare const lexicalEngine: Engine;
