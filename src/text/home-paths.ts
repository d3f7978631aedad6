/** Stands for a home folder. It differs from a `~` that was typed, and has no letter or digit, which ids are made of. */
export const HOME_MARK = "‹~›";

const NAME = String.raw`[^\s/\x60'"),;]+`;
/** Only the first form may be something else, so only it captures the name. */
const HOMES = [
  String.raw`(?<![\w.~›])\/(?:home|Users)\/(${NAME})`,
  String.raw`(?<![\w.~›])\/mnt\/[a-z]\/(?:home|Users)\/${NAME}`,
  String.raw`\b[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2}[^\s\\/\x60'"),;]+`,
  String.raw`(?<![\w.~›@#])\/root(?=\/)`,
];
const HOME = new RegExp(HOMES.join("|"), "g");

/** An import alias, a fragment or a base address: `@/home/…`, `#/home/…`, `${base}/home/…`. */
const AFTER_PREFIX = /(?:@|#|#!|\$\{\w*(?:url|base|api|origin|host)\w*\})$/i;
/** A parameter, a glob, a number or a file, which names nobody: `:id`, `[slug]`, `$USER`, `42`, `index.html`. */
const NOT_A_NAME = /^(?:[:[{<$*(%]|\d{1,4}\W*$|[\w-]+\.(?:html?|[jt]sx?|vue|svelte|php|aspx|css|json|png|svg)\W*$)/;
const ROUTE_BEFORE =
  /\b(?:GET|POST|PUT|PATCH|DELETE|[Rr]oute|[Ee]ndpoint|href|redirect|navigate|router\.\w+)[\s`'"(=:{]+$/;
/** Output is redirected too, but to a file in a home folder and never to the folder. */
const REDIRECTS_TO = /\bredirect\w*\s+(?:\w+\s+){0,2}to[\s`'"]+$/i;
const ROUTE_AFTER = /^[\w/:-]*(?:\?\w+=|[`'"]?\s+(?:route|page|endpoint|screen|view|tab|URL)s?\b)/;
/** `/home/ann` and `/home/feed` have one shape, so with no other sign only the name can tell them apart. */
const PARTS_OF_AN_APP = new Set(
  `about account accounts activity analytics api assets billing calendar cart checkout components contact create dashboard
  delete details edit explore favorites feed help history hooks inbox index layout list login logout me messages new
  notifications onboarding orders overview pages posts privacy products profile projects register reports search settings
  shared signin signup styles tasks update utils views welcome widgets`.split(/\s+/),
);
/** What lies in a home folder, and under no route. */
const IN_A_HOME = /^\/(?:\.\w|(?:Desktop|Documents|Downloads|Library|src|code|dev|git|repos|work|workspace)\b)/;

function isRoute(before: string, name: string, after: string): boolean {
  if (AFTER_PREFIX.test(before) || NOT_A_NAME.test(name)) return true;
  if (IN_A_HOME.test(after)) return false;
  if (REDIRECTS_TO.test(before) && !after.startsWith("/")) return true;
  const [word = ""] = name.toLowerCase().split(/[?#]|[.:!…]+$/, 1);
  return PARTS_OF_AN_APP.has(word) || ROUTE_BEFORE.test(before) || ROUTE_AFTER.test(name.replace(/\.\w/g, "") + after);
}

/** Takes out each home folder. In doubt a path is one, since a leaked name costs more than a lost route. */
export function removeHomePaths(text: string): string {
  return text.replace(HOME, (path, name: string | undefined, at: number) => {
    const end = at + path.length;
    const [before, after] = [text.slice(Math.max(0, at - 100), at), text.slice(end, end + 100)];
    return name !== undefined && isRoute(before, name.slice(0, 100), after) ? path : HOME_MARK;
  });
}
