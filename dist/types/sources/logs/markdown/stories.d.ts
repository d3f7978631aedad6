import type { Section } from "./sections.js";
/**
 * Whether a section tells one story, whose bullets are its findings and no lessons of their own. Prose opens it, and
 * either one rule closes it, or it is told in the past.
 */
export declare function isStory({ level, hasChildren, pieces }: Section): boolean;
/** Whether a section opens with its one mistake, so that all the rules under it come of one occasion. */
export declare function drawsOnOneMistake({ level, pieces }: Section): boolean;
