/** What GitHub shows on a line of a file. */
export interface Annotation {
  title: string;
  message: string;
  file: string;
  line: number;
  /** Otherwise it is an error. */
  isWarning?: boolean;
}

/** What a step leaves behind. */
export interface StepResult {
  json: unknown;
  log: string;
  summary?: string;
  annotations?: Annotation[];
  /** Fails the step, after the outputs are set. */
  failure?: string;
  outputs: Record<string, string | number | boolean>;
}
