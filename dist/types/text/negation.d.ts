/** Whether a heading or a label says that what follows is not to be done. */
export declare const forbids: (title: string) => boolean;
/**
 * Carries such a heading's "don't" into one of its items, which would otherwise read as an order when quoted alone.
 * An item that is negative already, or that gives the remedy, stays as it is.
 */
export declare function asProhibition(item: string): string;
