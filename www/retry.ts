import { sleep } from "./sleep.ts";

const RETRY_AFTER_MS = 600;

/** A school's network drops a request now and then, so each download gets a second try. */
export async function withRetry<Result>(attempt: () => Promise<Result>): Promise<Result> {
  try {
    return await attempt();
  } catch {
    await sleep(RETRY_AFTER_MS);
    return attempt();
  }
}
