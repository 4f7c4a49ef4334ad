import { realpathSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Folder } from "../../support/folder.ts";

const INSIDE = fileURLToPath(new URL("inside.js", import.meta.url));
const NAMESPACES = ["--user", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"];
const SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin";

/** The same scratch folder with an environment made from nothing, so that no key or setting of the user's is in it. */
export function withEmptyEnvironment(place: Folder) {
  const bin = place.folder("bin");
  symlinkSync(process.execPath, bin.at("node"));
  symlinkSync(realpathSync(place.run("sh", ["-c", "command -v git"]).stdout.trim()), bin.at("git"));
  // A login shell takes its PATH from /etc/profile.
  place.write("home/.profile", `PATH='${bin.path}':$PATH\n`);
  place.write("home/.gitconfig", "[user]\nname = Test\nemail = test@example.com\n");
  return new Folder(place.path, {
    PATH: `${bin.path}:${SYSTEM_PATH}`,
    HOME: place.at("home"),
    TMPDIR: place.folder("tmp").path,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    GIT_CONFIG_NOSYSTEM: "1",
  });
}

/** The command that runs `line` where only loopback can be reached, beside the model that `script` describes. */
export function isolated(line: readonly string[], script = ""): [string, string[]] {
  return ["unshare", [...NAMESPACES, process.execPath, INSIDE, script, ...line]];
}

export function requireIsolation(place: Folder) {
  const [command, args] = isolated(["true"]);
  const { status, output } = place.run("sh", ["-c", '"$@"', "sh", command, ...args]);
  if (status === 0) return;
  throw new Error(
    `The agents run only in a network namespace, which needs Linux, unshare, ip and user namespaces:\n${output}`,
  );
}
