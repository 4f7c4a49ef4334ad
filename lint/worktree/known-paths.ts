/** What the common tools leave in a checkout. These tables are consulted for ignored paths only. */

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Folders whose name says that a tool made them, wherever they lie. */
const CACHE_FOLDERS = words(`
  node_modules bower_components jspm_packages .pnpm-store .npm .yarn .turbo .nx .next .nuxt .output .svelte-kit
  .astro .angular .docusaurus .expo .parcel-cache .vite .webpack .sass-cache .cache storybook-static
  __pycache__ .venv .tox .nox .eggs .mypy_cache .ruff_cache .pytype .pyre .pixi __pypackages__
  .gradle .kotlin .cxx .bloop .bsp .metals .cpcache
  CMakeFiles .ccls-cache .clangd .zig-cache zig-cache zig-out
  DerivedData Pods .swiftpm .dart_tool .pub-cache .stack-work dist-newstyle .elixir_ls elm-stuff
  .terraform .terragrunt-cache .serverless .aws-sam cdk.out .direnv .devenv .jekyll-cache
`);
const CACHE_FOLDER_PATTERN = /\.(?:egg|dist)-info$|^cmake-build-/;

/** People keep files of their own in folders of these names, so they count only when ignored as a whole. */
const OUTPUT_FOLDERS = words(
  "build _build .build dist out target bin obj vendor deps venv _site Debug Release",
);

const CACHE_PATHS = /(?:^|\/)(?:\.husky\/_|vendor\/bundle|tmp\/cache|\.vitepress\/(?:cache|dist))(?:\/|$)/;
const CACHE_FILES = words(`
  .eslintcache .stylelintcache .prettiercache .pnp.cjs .pnp.loader.mjs next-env.d.ts .php-cs-fixer.cache
  CMakeCache.txt compile_commands.json .flutter-plugins .flutter-plugins-dependencies
`);
const CACHE_EXTENSIONS =
  /\.(?:py[cod]|class|o|a|so|dylib|dll|exe|pdb|rlib|beam|tsbuildinfo|(?:[cm]?js|css|ts)\.map)$/;

/** A file by which a folder declares itself a cache, or a Python environment. */
export const CACHE_MARKERS: readonly string[] = ["CACHEDIR.TAG", "pyvenv.cfg"];

const DISPOSABLE_FOLDERS = words(`
  .nyc_output htmlcov .pytest_cache .hypothesis .phpunit.cache test-results TestResults playwright-report
  blob-report allure-results .idea .vscode .vs .fleet xcuserdata .ipynb_checkpoints
`);
const REPORT_FOLDERS = words("coverage test-output test-reports");
const DISPOSABLE_FILES = words(`
  .DS_Store Thumbs.db Desktop.ini desktop.ini .coverage coverage.xml coverage.out lcov.info junit.xml
  .phpunit.result.cache .rspec_status
`);
const DISPOSABLE_NAMES =
  /\.(?:log|pid|sw[nop]|iml|lcov|gcda|gcno|profraw)$|~$|^\.#|^#.*#$|^\._|^\.coverage\./;

export type Expendable = "cache" | "disposable";

/** By a folder's name alone, wherever it lies. */
export function kindOfToolFolder(name: string): Expendable | undefined {
  if (CACHE_FOLDERS.has(name) || CACHE_FOLDER_PATTERN.test(name)) return "cache";
  return DISPOSABLE_FOLDERS.has(name) ? "disposable" : undefined;
}

/** By the name of a folder that is ignored as a whole. */
export function kindOfIgnoredFolder(name: string): Expendable | undefined {
  if (OUTPUT_FOLDERS.has(name)) return "cache";
  return REPORT_FOLDERS.has(name) ? "disposable" : undefined;
}

export function kindOfFile(name: string): Expendable | undefined {
  if (CACHE_FILES.has(name) || CACHE_EXTENSIONS.test(name)) return "cache";
  return DISPOSABLE_FILES.has(name) || DISPOSABLE_NAMES.test(name) ? "disposable" : undefined;
}

export function isCachePath(path: string): boolean {
  return CACHE_PATHS.test(path);
}

/** What agent programs keep for themselves in each checkout, such as the permissions that a user has granted. */
const AGENT_LOCAL =
  /(?:^|\/)(?:\.(?:claude|gemini|cursor|codex|github\/copilot)\/(?:[\w-]+\.local\.(?:json|toml)|[\w-]+\.lock)|\.opencode\/(?:\.gitignore|package(?:-lock)?\.json|bun\.lock))$/;

export function isAgentLocal(path: string): boolean {
  return AGENT_LOCAL.test(path);
}

const CREDENTIALS =
  /(?:^|\/)(?:\.?auth(?:\.json)?|\.env(?:rc|\.[^/]+)?|[^/]+\.(?:env|pem|key|p12|pfx|jks|keystore|tfvars)|\.(?:npmrc|netrc|pypirc|dev\.vars|aws|ssh|mcp\.json)|id_(?:rsa|ed25519|ecdsa)|[^/]*(?:secrets?|credentials?|cookies|storage-?state)[^/]*)(?:\/|$)/i;

/** Such a file should be made again where it is needed, and not spread by a rescue. */
export function holdsCredentials(path: string): boolean {
  return CREDENTIALS.test(path);
}
