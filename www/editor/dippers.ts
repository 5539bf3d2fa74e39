// What the dippers send: steady waves, one pulse or a short burst; and their sliders.
import { toCentimetres, withEvents } from "../settings/events.ts";
import type { Setting, Track } from "../settings/setting.ts";
import { settingNamed } from "../settings/table.ts";
import { createSlider } from "../ui/slider.ts";
import { type Control, createButton, createGroup } from "./controls.ts";
import type { Editor } from "./editor.ts";

const SLIDERS = ["dipper-height", "dipper-lag", "dipper-speed"] as const;
/** By then a burst has left the basin. */
const BURST_LIFE_PERIODS = 100;
const BURST_HEIGHT_M = 0.2;
const STILLED = { "wave-height": "0", "waves-from-wind": null, "dippers-rest": "on" };

/** Stills the river and the dippers, so that it can be seen, and sends so many waves from each. */
function sendBurst(editor: Editor, waves: number): void {
  const { settings } = editor.host;
  const numberOf = (name: string): number => Number(settings.get(name));
  if (!editor.things.some(({ kind }) => kind === "dippers")) editor.add("dippers");
  const dippers = editor.things.filter((thing) => thing.kind === "dippers" && !editor.faultOf(thing));
  // All bursts have one length, so those under way cannot stay if it changes.
  const earlier = waves === numberOf("burst-waves") ? (settings.get("bursts") as number[][]) : [];
  const places = dippers.flatMap(({ points }) => points);
  const bursts = withEvents(
    "bursts",
    earlier,
    places,
    numberOf("time"),
    BURST_LIFE_PERIODS * numberOf("period"),
  );
  settings.set("reader", { ...STILLED, "burst-waves": String(waves), bursts: bursts || null });
  // A ring or two must be higher than steady waves to be as plain.
  const heightM = Math.min(BURST_HEIGHT_M, toCentimetres(editor.scene.readouts().heightLimit / 2));
  if (!settings.giverOf("dipper-height")) settings.set("reader", { "dipper-height": String(heightM) });
  if (settings.get("paused")) editor.explain((say) => say.hints.paused);
}

export function createSending(editor: Editor): Control {
  const { settings } = editor.host;
  const burstWaves = (): number => {
    const given = Number(settings.get("burst-waves"));
    return given > 1 ? given : Number(settingNamed("burst-waves")?.default);
  };
  const hasDippers = (): boolean => editor.things.some(({ kind }) => kind === "dippers");
  const steady = createButton({
    text: (say) => say.steady,
    isPressed: () => hasDippers() && !settings.get("dippers-rest"),
    act() {
      if (!hasDippers()) editor.add("dippers");
      settings.set("reader", { "dippers-rest": null, bursts: null });
    },
  });
  const pulse = createButton({ text: (say) => say.pulse, act: () => sendBurst(editor, 1) });
  const burst = createButton({ text: (say) => say.burst, act: () => sendBurst(editor, burstWaves()) });
  return createGroup("sending joined", [steady, pulse, burst], (say) => say.sending);
}

export function createDipperSliders({ host }: Editor): Control {
  const sliders = SLIDERS.map((name): Control => {
    const setting = settingNamed(name) as Setting;
    const { element, refresh } = createSlider(
      setting,
      setting.track as Track,
      host.settings,
      `editor-${name}`,
    );
    return { element, refresh: (say) => refresh(say.sliders[name], host.language) };
  });
  const { element, refresh } = createGroup("dipping", sliders);
  return {
    element,
    refresh(say) {
      element.hidden = String(host.settings.get("dippers")) === "";
      refresh(say);
    },
  };
}
