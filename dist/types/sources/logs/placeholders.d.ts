/** "None", "N/A — went smoothly", "[what you learned]": a field that was filled in with nothing. */
export declare function isPlaceholder(text: string): boolean;
