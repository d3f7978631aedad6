/** The folder that holds `action.yml`, whether this code runs from `src/` or from the bundle. */
export declare function packageRoot(): string;
export declare const readPackageBytes: (path: string) => Buffer;
export declare const readPackageFile: (path: string) => string;
/** The code of the module whose `import.meta.url` this is. */
export declare const readModule: (url: string) => Buffer;
