const FORBIDDING =
  /^(?:don['’]?ts?|do not|never(?: do(?: this)?)?|(?:things |patterns |what )?(?:to )?avoid|what not to do|anti-?patterns?|forbidden|wrong|bad|.*\b(?:don['’]t|doesn['’]t|didn['’]t|do not) work)$/i;

/** Whether a heading or a label says that what follows is not to be done. */
export const forbids = (title: string): boolean =>
  FORBIDDING.test(
    title
      .slice(0, 100)
      .replace(/[^\p{L}'’ -]/gu, "")
      .trim(),
  );
