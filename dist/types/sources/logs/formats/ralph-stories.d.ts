export declare const namesStory: (heading: string) => boolean;
/**
 * Gives a heading to each story that has none. Many lines begin with a date or a story, so only the last ones before a
 * label for learnings count. Lines keep their numbers.
 */
export declare function withStoryHeadings(source: readonly string[]): string[];
