import { withRetry } from "./retry.ts";

/** A script that is fetched and mounted when a river first needs it. The river runs on if it does not arrive. */
export class Part<Module, Mounted> {
  hasFailed = false;
  /** Undefined until it is asked for, and again after a failure. */
  loading: Promise<Mounted> | undefined;

  constructor(
    readonly file: string,
    readonly fetch: () => Promise<Module>,
    readonly mount: (module: Module) => Promise<Mounted>,
    readonly onFailure: () => void,
  ) {}

  load(): Promise<Mounted> {
    this.hasFailed = false;
    this.loading ??= withRetry(this.fetch).then(this.mount, (error) => {
      [this.hasFailed, this.loading] = [true, undefined];
      this.onFailure();
      throw error;
    });
    return this.loading;
  }

  /** Loads it, unless that has failed: then it waits to be tried again. */
  want(): void {
    if (!this.hasFailed && !this.loading) this.load().catch((error) => this.hasFailed || reportError(error));
  }
}
