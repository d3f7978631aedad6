/** One typed record on each line. A file is named for a domain, not for a role. */
export declare const readMulch: import("../format.js").Reader;
