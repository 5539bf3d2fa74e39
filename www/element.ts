// <kawanami-river>: attributes and properties in, events out. public.ts describes each member.
import { Figure } from "./figure.ts";
import { SETTINGS } from "./generated/settings.ts";
import type { KawanamiRiver, Measures, Readouts, RiverMembers, Sample } from "./public.ts";
import { guessName } from "./settings/guess.ts";
import { queryOfPage, toQuery } from "./settings/query.ts";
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
          this.#figure.settings.setAsAuthor(name, value == null ? undefined : String(value));
        },
      });
    }
  }

  readonly #figure = new Figure(this as unknown as KawanamiRiver);
  readonly #sizeSheet = this.#figure.addStyle("");
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#figure.picture.load(),
    { rootMargin: "100%" },
  );
  /** Attributes whose first value loses to a property that was set before this script had loaded. */
  readonly #outranked = new Set<string>();
  #ready: Promise<void> | undefined;
  #hasConnected = false;

  constructor() {
    super();
    for (const { name } of SETTINGS) {
      const property = propertyOf(name);
      if (!Object.hasOwn(this, property)) continue;
      const value: unknown = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
      for (const spelling of this.getAttributeNames()) {
        if (guessName(spelling) === name) this.#outranked.add(spelling);
      }
    }
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    const name = guessName(attribute);
    if (!name) this.#applySize();
    else if (!this.#outranked.delete(attribute)) this.#figure.settings.setAsAuthor(name, text ?? undefined);
  }

  connectedCallback(): void {
    const { picture, settings } = this.#figure;
    if (!this.#hasConnected && this.hasAttribute("from-address")) settings.readQuery(queryOfPage());
    this.#hasConnected = true;
    // A page that exists for the river need not wait to learn that it is in sight.
    if (this.hasAttribute("from-address")) picture.load();
    picture.connect();
    this.#nearness.observe(this);
    this.#figure.refresh();
  }

  disconnectedCallback(): void {
    // One that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#nearness.disconnect();
      this.#figure.picture.disconnect();
      this.#figure.settings.putAway();
    });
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
    return { ...(settings.river?.readouts() ?? UNKNOWN), backend: picture.backend, notices };
  }

  get query(): string {
    return toQuery(this.#figure.settings.entries());
  }

  sample(x: number, y: number): Sample | null {
    this.#figure.picture.load();
    return this.#figure.settings.river?.sample(x, y) ?? null;
  }

  play(): void {
    this.#figure.settings.setAsAuthor("paused", "off");
  }

  pause(): void {
    this.#figure.settings.setAsAuthor("paused", "on");
  }

  step(seconds: number): void {
    requireSeconds(seconds);
    this.#figure.settings.edit((river) => river.step(seconds));
  }

  seek(seconds: number): void {
    requireSeconds(seconds);
    this.#figure.settings.edit((river) => river.seek(seconds));
  }

  capture(): Promise<Blob> {
    return this.#figure.picture.capture();
  }

  showPreset(name: string | undefined): void {
    this.#figure.settings.showPreset(name);
  }

  async share(): Promise<void> {
    await (await this.#figure.loadPanel()).share();
  }

  /** As on an image, the page's own style sheets win over these. */
  #applySize(): void {
    const rules = SIZE_ATTRIBUTES.map((side) => {
      const length = /^\s*(\d+(?:\.\d+)?)(%?)/.exec(this.getAttribute(side)?.normalize("NFKC") ?? "");
      return length ? `${side}:${length[1]}${length[2] || "px"};` : "";
    });
    this.#sizeSheet.replaceSync(`:host{${rules.join("")}}`);
  }
}

function requireSeconds(seconds: number): void {
  if (!Number.isFinite(Number(seconds))) throw new TypeError(`Expected a number of seconds, got ${seconds}`);
}
