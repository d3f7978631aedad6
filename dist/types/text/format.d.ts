export declare function truncate(text: string, length: number): string;
export declare function plural(count: number, noun: string): string;
