/** The folder that holds `action.yml`, whether this code runs from `src/` or from the bundle. */
export declare function packageRoot(): string;
export declare const readPackageFile: (path: string) => string;
