import { fieldsOf } from "../system/json.ts";
import { buildId } from "../system/package.ts";
import type { Repository } from "./repository.ts";
import { readCache, writeCache } from "./state.ts";

/**
 * Answers that outlast a run, each under a key that changes whenever the answer could. Only the build that wrote them
 * reads them. Outside a repository they last for one run.
 */
export class CacheTable<Value> {
  readonly #repository: Repository | undefined;
  readonly #name: string;
  #rows: Record<string, Value> | undefined;
  #hasLearnt = false;

  constructor(repository: Repository | undefined, name: string) {
    this.#repository = repository;
    this.#name = `${name}.json`;
  }

  get(key: string): Value | undefined {
    return this.#load()[key];
  }

  set(key: string, value: Value): Value {
    this.#load()[key] = value;
    this.#hasLearnt = true;
    return value;
  }

  /** Keeps the rows whose keys are still in use, if anything was learnt. */
  save(keysInUse = (): string[] => Object.keys(this.#load())): void {
    if (!this.#hasLearnt || !this.#repository) return;
    const rows = Object.fromEntries(Array.from(keysInUse(), (key) => [key, this.get(key)]));
    writeCache(this.#repository, this.#name, { build: buildId(), rows });
    this.#hasLearnt = false;
  }

  #load(): Record<string, Value> {
    if (this.#rows === undefined) {
      const { build, rows } = fieldsOf(this.#repository && readCache(this.#repository, this.#name));
      this.#rows = fieldsOf(build === buildId() ? rows : undefined) as Record<string, Value>;
    }
    return this.#rows;
  }
}
