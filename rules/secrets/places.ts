// What a path says about the secrets in its file. Paths start at the top of the project.

const TEST_WORD = "tests?|testing|specs?|e2e|fixtures?|mocks?|stubs?|snapshots?";
/** `tests`, `__mocks__`, `api_tests`, `Shop.UnitTests`, `androidTest`, `test-setups`. */
const TEST_FOLDER = new RegExp(
  `^(?:.*[._-])?(?:${TEST_WORD})_*$|(?:^|[._-])(?:tests?|e2e)[._-]|^(?:test(?:data|utils?|suite|cases|certs)|cypress|playwright|(?:vcr_)?cassettes)$`,
  "i",
);
/** `cart.spec.ts`, `cart_test.go`, `test_cart.py`, `.env.test`, `application-test.yml`, `phpunit.xml`. */
const TEST_FILE = new RegExp(
  `(?:^|[._-])(?:${TEST_WORD})(?:[._-]|$)|\\.(?:cy|stories|snap)\\b|^(?:conftest|phpunit|pytest|cypress|playwright|jest|vitest)\\.`,
  "i",
);
const TEST_CLASS = /[a-z](?:Tests?|Spec|Fixtures?|IT)(?:\.\w+)?$|^(?:Test|Testing|Demo|Fake|Mock)[A-Z]/;
/** A page about testing is documentation, unless it lies among the tests. */
const DOCUMENT = /\.(?:md|mdx|markdown|rst|adoc|txt|html)$/i;

/** `config/dev.exs`, `.env.example`, `appsettings.Development.json`, `localhost.key`, `ci.yml`. */
const DEVELOPMENT =
  /(?:^|[/._-])(?:dev|development|devcontainer|localhost|examples?|samples?|template|demo)(?:[/._-]|$)|\.dist$|(?:^|\/)(?:ci\.\w+|config\.exs)$/i;

const LAUNCHER =
  /(?:^|\/)(?:\.github\/workflows\/|\.circleci\/|\.gitlab-ci\.yml$|\.travis\.yml$|(?:docker-)?compose\.)/;

const TRANSLATION = /(?:^|\/)(?:locales?|i18n|l10n|lang|translations?)\/|\.(?:pot?|xlf|xliff|arb)$/i;

const VENDORED = /(?:^|\/)(?:node_modules|bower_components|\.yarn|site-packages|vendors?|third[_-]?party)\//;

const AGENT_FOLDER =
  /(?:^|\/)\.(?:session|scratch|claude|codex|cursor|gemini|windsurf|continue|roo|kiro|opencode|copilot)\//i;
const AGENT_FILE =
  /(?:^|\/)(?:\.claude\.json|opencode\.jsonc?|\.aider\.[^/]+|handoff[^/]*\.md|hand-?offs?\/.*\.md)$/i;
const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const SESSION_NOTE = /hand-?(?:off|over)|next[_-]session|(?:^|\/)(?:\.session\/|\.scratch\/|notes\.txt$)/i;
/** These teach an agent by invented examples, and in its folder no doubt would soften a find. */
const INSTRUCTIONS = /\/(?:skills?|commands?|agents?|rules|prompts|plugins)\//;
const MCP_SETTINGS =
  /(?:^|[/._-])mcp(?:[._-][^/]*)?\.(?:jsonc?|toml|ya?ml)$|(?:^|\/)claude_desktop_config\.json$/i;
const LOG = /\.log(?:\.\d+)?$|(?:^|\/)(?:logs\/[^/]+\.(?:txt|jsonl?|out)|nohup\.out)$/i;
const BROWSER_STATE =
  /(?:^|\/)\.auth\/|\.har$|(?:^|[/._-])(?:cookies?(?:[._-]?jar)?|(?:storage|auth|browser)[._-]?state[^/]*)\.(?:json|txt)$/i;

function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

/** Whether a file is a test, or serves one. */
export function isTestPath(path = ""): boolean {
  const folders = withSlashes(path).split("/");
  const name = folders.pop() ?? "";
  if (folders.some((folder) => TEST_FOLDER.test(folder) || TEST_CLASS.test(folder))) return true;
  return !DOCUMENT.test(name) && (TEST_FILE.test(name) || TEST_CLASS.test(name));
}

/** Whether a file sets up a copy of the program that serves nobody. */
export function isDevelopmentPath(path = ""): boolean {
  return DEVELOPMENT.test(withSlashes(path)) && !isDocument(path);
}

/** Whether a file starts the program in CI or in containers, as often to try it as to serve. */
export function isLauncherPath(path = ""): boolean {
  return LAUNCHER.test(withSlashes(path));
}

export function isDocument(path = ""): boolean {
  return DOCUMENT.test(path);
}

export function isTranslationPath(path = ""): boolean {
  return TRANSLATION.test(withSlashes(path));
}

export function isVendoredPath(path = ""): boolean {
  return VENDORED.test(withSlashes(path));
}

export function isMcpSettings(path = ""): boolean {
  return MCP_SETTINGS.test(withSlashes(path));
}

/** Whether a file holds notes in sentences. Agents leave theirs in markdown under any name, and plain text is mostly data. */
export function isNotePath(path = ""): boolean {
  if (!isDocument(path)) return false;
  const slashed = withSlashes(path);
  return (
    SESSION_NOTE.test(slashed) ||
    (MARKDOWN.test(path) && !(AGENT_FOLDER.test(slashed) && INSTRUCTIONS.test(slashed)))
  );
}

/** Whether a file records a real session or sets one up, so that no value in it was invented. */
export function isStrictPath(path = ""): boolean {
  const slashed = withSlashes(path);
  return [AGENT_FOLDER, AGENT_FILE, MCP_SETTINGS, LOG, BROWSER_STATE].some((place) => place.test(slashed));
}
