import { withRetry } from "./retry.ts";

/** One part of the strings, in every language. English is at hand; the others are fetched when asked for. */
export class Catalogue<Strings> {
  readonly #english: Strings;
  readonly #importers: Record<string, () => Promise<{ default: Strings }>>;
  readonly #arrived = new Map<string, Strings>();

  constructor(english: Strings, importers: Record<string, () => Promise<{ default: Strings }>>) {
    this.#english = english;
    this.#importers = importers;
  }

  /** English stands in until `load` has brought the language. */
  get(language: string): Strings {
    return this.#arrived.get(language) ?? this.#english;
  }

  /** Never rejects: a river in English is better than none. */
  async load(language: string): Promise<Strings> {
    const importer = this.#importers[language];
    const module = importer && (await withRetry(importer).catch(() => undefined));
    if (module) this.#arrived.set(language, module.default);
    return this.get(language);
  }
}
