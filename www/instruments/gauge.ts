// Two posts in the water, and the height at each against time.
import type { Scene } from "../engine/api.ts";
import { create, download, mayDropDownloads, setText } from "../ui/dom.ts";
import { formatValue } from "../ui/format.ts";
import { Graph } from "./graph.ts";
import { Handle } from "./handle.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Point } from "./lab.ts";
import { clamp, distance, fillRow, roundUp, setAttributes, swatch, table } from "./parts.ts";
import { Recording } from "./recording.ts";
import { Trace } from "./trace.ts";

const LEAST_WAVES_SHOWN = 4;
const MOST_WAVES_SHOWN = 30;
const LONGEST_PERIOD_SHOWN_S = 60;
/** At the least half as many. With 50, a crest between two samples is missed by 0.2% of the range. */
const SAMPLES_PER_WAVE = 125;
const MOST_POINTS_DRAWN = 900;
/** The few irregular waves on show give a period that is out by a tenth. This many give it to 1%. */
const WAVES_AVERAGED = 400;
const SAMPLES_PER_WAVE_AVERAGED = 6;

/** What holds until the post or the waves change. */
interface Measured {
  state: string;
  trace: Trace;
  meanPeriodS: number | undefined;
}

interface Post {
  letter: string;
  handle: Handle;
  curve: SVGPathElement;
  measured?: Measured;
}

export class Gauge implements Instrument {
  readonly card: HTMLElement;
  readonly marks: Element[];
  readonly handles: Handle[];
  readonly #lab: Lab;
  readonly #graph: Graph;
  readonly #posts: Post[];
  readonly #cells: HTMLElement[][];
  readonly #apart = create("span", { class: "note" });
  readonly #remark = create("p", { class: "note" });
  readonly #saveStatus = create("p", { class: "note hint", role: "status" });
  readonly #recording = new Recording();
  #watched: { scene: Scene; places: string } | undefined;
  #clockJumps = 0;
  #windowS = 1;
  #stepS = 1;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#graph = new Graph(lab);
    const allow = (point: Point): Point => lab.scene.nearestWater(...point).slice(0, 2) as Point;
    this.#posts = ["A", "B"].map((letter, index) => {
      const setting = `gauge-${letter.toLowerCase()}`;
      const homeShare = 0.64 + 0.16 * index;
      const handle = new Handle(lab, {
        setting,
        homeShare,
        letter,
        name: (say) => say.gauge.post(letter),
        allow,
      });
      return { letter, handle, curve: this.#graph.curve(setting) };
    });
    this.handles = this.#posts.map(({ handle }) => handle);
    this.marks = this.handles.map(({ element }) => element);

    const columns = (["posts", "fromBank", "period", "range"] as const).map(
      (name) => (say: Lab["say"]) => say.gauge[name],
    );
    const rows = this.#posts.map(({ letter }) => [swatch(`gauge-${letter.toLowerCase()}`), new Text(letter)]);
    const { element, cells } = table(lab, columns, rows);
    this.#cells = cells;
    const save = create(
      "span",
      { class: "buttons" },
      lab.button(
        (say) => say.gauge.save,
        () => this.#save(),
      ),
    );
    const body = create("div", { class: "split" }, this.#graph.element, element);
    this.card = lab.card("gauge", [this.#apart, save], body, this.#remark, this.#saveStatus);
    lab.onWords((say) => this.#graph.area.setAttribute("aria-label", say.gauge.graph));
  }

  update(hasChanged: boolean): void {
    const lab = this.#lab;
    if (hasChanged) this.#chooseWindow();
    for (const handle of this.handles) {
      handle.update(hasChanged);
      handle.hang(true);
    }
    const [a, b] = this.handles.map(({ point }) => point) as [Point, Point];
    this.#watch([a, b]);
    const traces = this.#posts.map((post) => {
      if (hasChanged || !post.measured) post.measured = this.#measure(post);
      post.measured.trace.update(lab.scene);
      return post.measured.trace;
    });
    const axis = { from: -this.#windowS, to: 0, title: lab.say.gauge.timeAxis };
    const readable = traces.filter((trace) => this.#isReadable(trace));
    this.#graph.setAxes(axis, Math.max(0, ...readable.map(({ tallestM }) => tallestM)));
    for (const [row, post] of this.#posts.entries()) this.#show(post, row, hasChanged);
    if (lab.survey.hasBasin) setText(this.#remark, this.#recordingState(traces));
    else if (hasChanged) setText(this.#remark, this.#explanation);
    setText(this.#apart, lab.say.gauge.apart(lab.fixed(distance(a, b), 2, "m")));
    this.#record([a, b]);
  }

  putAway(): void {
    this.#recording.clear();
    this.#watch([]);
  }

  /** A basin records only at the posts that it has been told of, and starts afresh when told again. */
  #watch(posts: Point[]): void {
    const [{ scene }, places] = [this.#lab, posts.join()];
    if (scene === this.#watched?.scene && places === this.#watched.places) return;
    this.#watched = { scene, places };
    scene.watchPosts(new Float64Array(posts.flat()));
  }

  #show({ handle, curve, measured }: Post, row: number, hasChanged: boolean): void {
    if (!measured) return;
    const lab = this.#lab;
    const { trace, meanPeriodS } = measured;
    setAttributes(curve, { d: this.#pathOf(trace) });
    const fromBankM = lab.scene.nearestWater(...handle.point)[2];
    const [rangeM, periodS] = this.#isReadable(trace)
      ? lab.scene.readTrace(trace.unbrokenM, this.#stepS)
      : [Number.NaN, Number.NaN];
    // A tenth of a millimetre is as fine as anyone cares about.
    const range = rangeM < 0.01 ? lab.fixed(rangeM, 4, "m") : lab.measure(rangeM, "m");
    fillRow(this.#cells[row], [
      lab.fixed(fromBankM, 2, "m"),
      lab.measure(meanPeriodS ?? periodS, "s"),
      range,
    ]);
    if (hasChanged) handle.describe(fromBankM, lab.say.gauge.place(lab.spoken(fromBankM, "m"), range));
  }

  /** Less than a period may hold no crest or no trough, and would read low. */
  #isReadable({ unbrokenM }: Trace): boolean {
    return unbrokenM.length * this.#stepS >= Math.min(1 / this.#lab.survey.frequency, this.#windowS);
  }

  #recordingState(traces: Trace[]): string {
    const { scene, say } = this.#lab;
    if (traces.every((trace) => this.#isReadable(trace))) return say.gauge.recorded;
    return scene.get("paused") ? say.gauge.playToRecord : say.gauge.recording;
  }

  /** A veering wind has no one period to average to, and a basin has no past to average over. */
  get #isAveraged(): boolean {
    const { scene, survey } = this.#lab;
    if (survey.hasBasin) return false;
    return Boolean(scene.get("irregularity")) && scene.get("model") === "physical" && !scene.get("wind-veer");
  }

  /** Why the period read here is not the one that was set. */
  get #explanation(): string {
    const { scene, survey, say, host } = this.#lab;
    const { periodAtBank, drawnHeight } = scene.readouts();
    const isShifted = Number.isFinite(periodAtBank) && Math.abs(periodAtBank * survey.frequency - 1) > 0.005;
    const [atPost, adrift] = [
      this.#lab.measure(periodAtBank, "s"),
      formatValue(host.language, 1 / survey.frequency, "s"),
    ];
    const sentences = [
      isShifted && !scene.get("hide-answers") && say.gauge.doppler(atPost, adrift),
      this.#isAveraged && say.gauge.mean(String(WAVES_AVERAGED)),
    ];
    return drawnHeight ? sentences.filter(Boolean).join(" ") : "";
  }

  #measure({ handle: { point }, measured }: Post): Measured {
    const { scene, survey, host } = this.#lab;
    const water = this.#lab.stateOf("main", "waves", "river", "basin");
    // What a basin has recorded starts again with the clock, or when either post moves.
    const record = survey.hasBasin && [host.settings.clockJumps, this.#watched?.places];
    const state = [point, this.#stepS, this.#windowS, water, record].join(";");
    if (state === measured?.state) return measured;
    let meanPeriodS: number | undefined;
    if (this.#isAveraged) {
      const stepS = Math.min(scene.readouts().periodAtBank, 1 / survey.frequency) / SAMPLES_PER_WAVE_AVERAGED;
      const heightsM = new Float64Array(WAVES_AVERAGED * SAMPLES_PER_WAVE_AVERAGED);
      scene.trace(...point, 0, stepS, heightsM);
      meanPeriodS = scene.readTrace(heightsM, stepS)[1];
    }
    return { state, meanPeriodS, trace: new Trace(point, this.#stepS, this.#windowS) };
  }

  #record(posts: Point[]): void {
    const { clockJumps } = this.#lab.host.settings;
    if (clockJumps !== this.#clockJumps) this.#recording.clear();
    this.#clockJumps = clockJumps;
    this.#recording.update(this.#lab.scene, posts);
    const isWaiting = this.#saveStatus.textContent === this.#lab.say.gauge.nothingRecorded;
    if (isWaiting && !this.#recording.isEmpty) this.#saveStatus.replaceChildren();
  }

  /** Long enough for a few waves, or for two groups of them. */
  #chooseWindow(): void {
    const { scene, survey } = this.#lab;
    const { periodAtBank } = scene.readouts();
    // Crests that stand still have no period to go by.
    const periodS = Number.isFinite(periodAtBank)
      ? Math.min(periodAtBank, LONGEST_PERIOD_SHOWN_S)
      : 1 / survey.frequency;
    const beat = Number(scene.get("beat"));
    const waves = beat ? clamp(2 / beat, LEAST_WAVES_SHOWN, MOST_WAVES_SHOWN) : LEAST_WAVES_SHOWN;
    this.#windowS = roundUp(waves * periodS, [1, 1.5, 2, 3, 4, 5, 6, 8]);
    this.#stepS = roundUp(periodS / SAMPLES_PER_WAVE);
  }

  #pathOf({ heightsM }: Trace): string {
    const stride = Math.ceil(heightsM.length / MOST_POINTS_DRAWN);
    const points: (Point | undefined)[] = [];
    for (let index = heightsM.length - 1; index >= 0; index -= stride) {
      const heightM = heightsM[index] ?? 0;
      points.push(Number.isNaN(heightM) ? undefined : [index / (heightsM.length - 1), heightM]);
    }
    return this.#graph.path(points);
  }

  #save(): void {
    const say = this.#lab.say.gauge;
    if (this.#recording.isEmpty) {
      setText(this.#saveStatus, say.nothingRecorded);
      return;
    }
    const csv = this.#recording.toCsv();
    download(new Blob([csv], { type: "text/csv" }), "kawanami-gauge.csv", this.card);
    if (!mayDropDownloads()) return;
    const box = create("textarea", { readonly: "" }, csv);
    this.#saveStatus.replaceChildren(create("label", {}, say.copyByHand, box));
    box.select();
  }
}
