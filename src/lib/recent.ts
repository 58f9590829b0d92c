/** Results by a text that names all they were made from. When it is full it forgets them all, which is quickest. */
export class Recent<Result> {
  readonly #results = new Map<string, Result>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(key: string): Result | undefined {
    return this.#results.get(key);
  }

  /** Returns `result`, so that it can follow `get(key) ??`. */
  keep(key: string, result: Result): Result {
    if (this.#results.size >= this.#most) this.#results.clear();
    this.#results.set(key, result);
    return result;
  }
}
