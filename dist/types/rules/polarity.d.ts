/** Whether one text asks for what the other forbids. It says nothing of texts on different subjects. */
export declare function opposes(a: string, b: string): boolean;
/** How two texts pick different ones of such choices: one forbids the other's, or each just names its own. */
export declare function rivalry(a: string, b: string): "stated" | "implied" | undefined;
