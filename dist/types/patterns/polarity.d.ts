/** Whether one text asks for what the other forbids. It says nothing of texts on different subjects. */
export declare function opposes(a: string, b: string): boolean;
