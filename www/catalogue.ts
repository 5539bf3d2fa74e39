import { withRetry } from "./retry.ts";

/** Each bundle has its own copy of this module, and all must see a language that any of them has fetched. */
const SHARED = Symbol.for("kawanami.strings");
const realm = globalThis as { [SHARED]?: Record<string, unknown> };
realm[SHARED] ??= {};
const arrived = realm[SHARED];

/** One part of the strings, in every language. English is at hand; the others are fetched when asked for. */
export class Catalogue<Strings> {
  readonly #key: string;
  readonly #english: Strings;
  readonly #importers: Record<string, () => Promise<{ default: Strings }>>;

  /** `key` tells it from the other parts, and from another release's on the same page. */
  constructor(key: string, english: Strings, importers: Record<string, () => Promise<{ default: Strings }>>) {
    this.#key = key;
    this.#english = english;
    this.#importers = importers;
  }

  /** English stands in until `load` has brought the language. */
  get(language: string): Strings {
    return (arrived[this.#key + language] as Strings | undefined) ?? this.#english;
  }

  /** Never rejects: a river in English is better than none. */
  async load(language: string): Promise<Strings> {
    const importer = this.#importers[language];
    const module = importer && (await withRetry(importer).catch(() => undefined));
    if (module) arrived[this.#key + language] = module.default;
    return this.get(language);
  }
}
