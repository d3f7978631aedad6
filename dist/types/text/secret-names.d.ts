/** Whether `name=value` gives a secret away. The name begins at the word that made it suspect, such as `token`. */
export declare function isSecretValue(name: string, value: string): boolean;
