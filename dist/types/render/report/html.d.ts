/** Markup that is safe to put in a page. Only `html` makes it. */
export declare class Html {
    readonly source: string;
    constructor(source: string);
}
type Part = Html | string | number | false | undefined | Part[];
/** A template in which every value is escaped, unless it is markup already. */
export declare function html(strings: TemplateStringsArray, ...parts: Part[]): Html;
export {};
