// <kawanami-river>: attributes and properties in, events out. public.ts describes each member.
import { Figure } from "./figure.ts";
import { SETTINGS } from "./generated/settings.ts";
import type { KawanamiRiver, Measures, Readouts, RiverMembers, Sample } from "./public.ts";
import { keepAddress } from "./settings/address.ts";
import { keeperOf } from "./settings/notation.ts";
import { nameSpelt } from "./settings/plain.ts";
import { queryOfPage, toQuery } from "./settings/query.ts";
import type { SiteShapes } from "./settings/site.ts";
import type { Person } from "./settings/store.ts";
import { propertyOf } from "./settings/table.ts";
import { noticesOf } from "./ui/wording.ts";

const UNKNOWN: Measures = {
  wavelength: NaN,
  phaseSpeed: NaN,
  groupSpeed: NaN,
  periodAtBank: NaN,
  drawnHeight: NaN,
  heightLimit: NaN,
  nearEnd: NaN,
  middleEnd: NaN,
  boat: { x: NaN, y: NaN },
  triangles: { near: NaN, middle: NaN, far: NaN, landDrawn: NaN, land: NaN },
};
const SIZE_ATTRIBUTES = ["width", "height"];

// Node has no HTMLElement, and importing this there must do no harm.
const Base = globalThis.HTMLElement ?? Object;

export class RiverElement extends Base implements RiverMembers {
  static readonly observedAttributes = [
    ...SIZE_ATTRIBUTES,
    ...SETTINGS.flatMap(({ name }) => ["-", "_", ""].map((joint) => name.replaceAll("-", joint))),
  ];

  static {
    for (const { name } of SETTINGS) {
      Object.defineProperty(RiverElement.prototype, propertyOf(name), {
        configurable: true,
        get(this: RiverElement) {
          return name === "lang" ? this.#figure.language : this.#figure.settings.get(name);
        },
        set(this: RiverElement, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  readonly #figure = new Figure(this as unknown as KawanamiRiver);
  /** Attributes whose first value loses to a property that was set before this script had loaded. */
  readonly #outranked = new Set<string>();
  #ready: Promise<void> | undefined;
  #hasConnected = false;
  #person: Person = "author";

  constructor() {
    super();
    for (const [property, value] of Object.entries(this)) {
      const name = nameSpelt(property);
      if (!name || propertyOf(name) !== property) continue;
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
      for (const attribute of this.#attributesFor(name)) this.#outranked.add(attribute.name);
    }
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    const name = nameSpelt(attribute);
    if (!name) this.#applySize();
    else if (text === null) this.#takeAway(name);
    else if (!this.#outranked.delete(attribute)) this.#set(name, text);
  }

  connectedCallback(): void {
    if (!this.#hasConnected) this.#readDoors();
    this.#hasConnected = true;
    this.#figure.connect();
  }

  disconnectedCallback(): void {
    // One that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#figure.disconnect());
  }

  adoptedCallback(): void {
    this.#figure.disconnect();
    this.#figure.styles.apply();
  }

  /** It also takes away a value that was given as a property. Vue does that by assigning 0 and calling this. */
  override removeAttribute(attribute: string): void {
    const name = nameSpelt(attribute);
    if (name && !this.hasAttribute(attribute)) this.#takeAway(name);
    super.removeAttribute(attribute);
  }

  get ready(): Promise<void> {
    if (!this.#ready) {
      this.#ready = this.#figure.whenReady();
      // A retry may yet succeed.
      this.#ready.catch(() => {
        this.#ready = undefined;
      });
    }
    return this.#ready;
  }

  get readouts(): Readouts {
    const { picture, settings, language } = this.#figure;
    picture.load();
    const notices = noticesOf(settings, language);
    return { ...(settings.scene?.readouts() ?? UNKNOWN), backend: picture.backend, notices };
  }

  get query(): string {
    return toQuery(this.#figure.settings.entries());
  }

  sample(x: number, y: number): Sample | null {
    this.#figure.picture.load();
    return this.#figure.settings.scene?.sample(Number(x), Number(y)) ?? null;
  }

  play(): void {
    this.#set("paused", "off");
  }

  pause(): void {
    this.#set("paused", "on");
  }

  step(seconds: number): void {
    this.#figure.settings.step(this.#person, toSeconds(seconds));
  }

  seek(seconds: number): void {
    this.#figure.settings.seek(this.#person, toSeconds(seconds));
  }

  settle(): Promise<void> {
    return this.#figure.picture.settle();
  }

  capture(): Promise<Blob> {
    return this.#figure.picture.capture();
  }

  showPreset(name: string | undefined): void {
    this.#figure.settings.showPreset(this.#person, toText(name));
  }

  async share(): Promise<void> {
    await (await this.#figure.panel.load()).share();
  }

  asReader(change: () => void): void {
    const before = this.#person;
    this.#person = "reader";
    try {
      change();
    } finally {
      this.#person = before;
    }
  }

  /** No part of the public interface, and so under a symbol. */
  async [Symbol.for("kawanami.moveTo")](site: SiteShapes): Promise<void> {
    await this.#figure.picture.whenLoaded();
    this.#figure.settings.moveTo(site);
  }

  #set(name: string, value: unknown): void {
    this.#figure.settings.set(this.#person, { [name]: toText(value) });
  }

  /** With `frequency` gone, a `period` that is still there holds again. */
  #takeAway(name: string): void {
    this.#set(name, null);
    for (const left of this.#attributesFor(name)) this.attributeChangedCallback(left.name, null, left.value);
  }

  /** Those that give this setting's value, in any spelling or notation. */
  #attributesFor(name: string): Attr[] {
    return [...this.attributes].filter((given) => keeperOf(nameSpelt(given.name) ?? "") === keeperOf(name));
  }

  /** What is read once: the address, and attributes that are not observed. */
  #readDoors(): void {
    const { picture, settings } = this.#figure;
    for (const { name, value } of this.attributes) if (!nameSpelt(name)) settings.noteUnknown(name, value);
    if (!this.hasAttribute("from-address")) return;
    if (this.hasAttribute("keep-address")) keepAddress(this, settings);
    else settings.readQuery(queryOfPage());
    // A page that exists for the river need not wait to learn that it is in sight.
    picture.load();
  }

  /** As on an image, a bare number is pixels, and the page's own style sheets win over these. */
  #applySize(): void {
    const { style } = document.createElement("div");
    for (const side of SIZE_ATTRIBUTES) {
      const length =
        this.getAttribute(side)
          ?.normalize("NFKC")
          .trim()
          .replace(/^([\d.]+)\s+/, "$1") ?? "";
      // Text that is no CSS length is read for its leading number.
      for (const value of [`${Number.parseFloat(length)}px`, length])
        if (CSS.supports(side, value)) style.setProperty(side, value);
    }
    this.#figure.styles.set("size", `:host{${style.cssText}}`);
  }
}

function toText(value: unknown): string | null {
  if (value == null) return null;
  return Array.isArray(value) && value.some(Array.isArray) ? value.join(";") : String(value);
}

function toSeconds(given: unknown): number {
  if (!Number.isFinite(Number(given))) throw new TypeError(`Expected a number of seconds, got ${given}`);
  return Number(given);
}
