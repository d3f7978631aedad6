interface Asker {
  /** Or a finding's id. */
  patternId: string;
  by: string;
  at?: string;
  commentId?: number;
}

/** What a person asks for a lesson or a finding that has no proposal, on the dashboard or the command line. */
export type LessonRequest = Asker &
  ({ type: "propose"; text?: string; allowUnsafe?: boolean } | { type: "dismiss"; notes: string; never?: boolean });
