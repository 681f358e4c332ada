const SESSIONS_PER_DAY = 1_000;
const DAY_MS = 86_400_000;

/** How many more times the bot may identify today. */
export class SessionLimit {
  #remaining = SESSIONS_PER_DAY;
  #resetsAt = Date.now() + DAY_MS;

  set(remaining: number, resetAfterMs: number): void {
    this.#remaining = remaining;
    this.#resetsAt = Date.now() + resetAfterMs;
  }

  read() {
    if (Date.now() >= this.#resetsAt) this.set(SESSIONS_PER_DAY, DAY_MS);
    return { total: SESSIONS_PER_DAY, remaining: this.#remaining, reset_after: this.#resetsAt - Date.now() };
  }

  /** False for the identify that reaches the limit, on which Discord resets the token. */
  take(): boolean {
    this.#remaining = Math.max(0, this.read().remaining - 1);
    return this.#remaining > 0;
  }
}
