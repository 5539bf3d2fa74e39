// Every word that a reader sees, in English. A language is one file like this one, named by its code.
// Each export travels with the code that shows it: only `core` is fetched before the first frame.

type Labels = Record<string, string>;
type Facts = Record<"height" | "wavelength" | "speed" | "period" | "wind" | "width" | "depth", string>;

export const core = {
  labels: {
    "wave-height": "Wave height",
    period: "Period",
    "wind-direction": "Wind direction",
  } as Labels,
  wavelength: "Wavelength",
  speed: "Wave speed",
  play: "Play",
  pause: "Pause",
  step: "Step",
  reset: "Reset",
  resetView: "Default view",
  fullScreen: "Full screen",
  retry: "Try again",
  run: "Run this river",
  dismiss: "Dismiss",
  loading: "Loading the river",
  cameraHelp: "Arrow keys turn the view, or move it with Shift. Plus and minus zoom. Home goes back.",
  range: (low: string, high: string) => `${low} to ${high}`,
  description: (river: Facts) =>
    `A river ${river.width} wide and ${river.depth} deep, with the wind from ${river.wind}. ` +
    `Wave height ${river.height}, period ${river.period}, wavelength ${river.wavelength}, ` +
    `speed through the water ${river.speed}.`,
  notices: {
    breaking: (asked: string, drawn: string) =>
      `A ${asked} wave this short would break, so it is drawn ${drawn} high.`,
    shallow: (asked: string, drawn: string) =>
      `The water is too shallow for a ${asked} wave, so it is drawn ${drawn} high.`,
    outOfRange: (name: string, text: string, allowed: string) =>
      `${name}: “${text}” is out of range (${allowed}), so the nearest value is used.`,
    unreadable: (name: string, text: string, allowed: string) =>
      `${name}: “${text}” could not be read. Allowed: ${allowed}.`,
    ambiguous: (name: string, text: string) =>
      `${name}: the comma in “${text}” could mark decimals or thousands. Write a point, or leave it out.`,
    tooLong: (bytes: number, limit: number) =>
      `Settings of ${bytes} bytes were not read: the limit is ${limit} bytes.`,
    tooLarge: (asked: string, used: string) =>
      `This device cannot draw ${asked} pixels, so the picture has ${used}.`,
  },
  failures: {
    download: (file: string) =>
      `The file ${file} did not arrive. Check your connection and reload the page, or tell its author.`,
    policy: () =>
      "This page’s Content Security Policy blocks WebAssembly. Its author must add 'wasm-unsafe-eval' to script-src.",
    noWasm: () => "WebAssembly is switched off in this browser. Switch it on, or try another browser.",
    noWebgpu: () => "WebGPU is not available here. Remove backend=webgpu to let WebGL2 draw the river.",
    noGraphics: () =>
      "Neither WebGPU nor WebGL2 is available. Switch on graphics acceleration, or try another browser.",
    lost: () => "The graphics device keeps stopping. Close other tabs, then try again.",
  },
};

export const panel = {
  sections: {
    waves: "Wind and waves",
    river: "River",
    scene: "Scene",
    view: "View",
    playback: "Playback and tools",
  },
  labels: {
    "wind-veer": "Wind veer",
    "wind-speed": "Wind speed",
    "waves-from-wind": "Waves follow the wind",
    depth: "Depth",
    current: "Current",
    "river-width": "River width",
    reflection: "Bank reflection",
    irregularity: "Irregularity",
    beat: "Beat",
    model: "Model",
    preset: "Preset",
    camera: "Camera",
    eye: "Eye",
    target: "Target",
    fov: "Field of view",
    span: "Span",
    view: "View",
    lod: "Level of detail",
    polygons: "Polygons",
    hour: "Time of day",
    floats: "Floating objects",
    mist: "Mist",
    "mist-off": "Mist techniques switched off",
    quality: "Quality",
    backend: "Back end",
    time: "Clock",
    speed: "Playback speed",
    controls: "Controls",
    instruments: "Instruments",
    lang: "Language",
  } as Labels,
  words: {
    model: { physical: "Physical", paper: "The 2008 paper’s" },
    preset: {
      "": "Afternoon",
      "single-wave": "Single wave",
      "mirror-calm": "Mirror calm",
      "evening-glitter": "Evening glitter",
      "fresh-breeze": "Fresh breeze",
      "clear-shallows": "Clear shallows",
      "morning-mist": "Morning mist",
    },
    camera: {
      bank: "From the bank",
      bridge: "From the bridge",
      low: "Near the water",
      aerial: "From the air",
      top: "Straight down",
      side: "From the side",
      tour: "Tour",
    },
    view: {
      natural: "Natural",
      zones: "Zones",
      wireframe: "Wireframe",
      "hidden-line": "Hidden lines removed",
      shaded: "Shaded",
      normals: "Normals",
      elevation: "Elevation",
    },
    lod: { auto: "By distance", near: "All near", middle: "All middle", far: "All far" },
    "mist-off": {
      jitter: "Jitter",
      taa: "Temporal blending",
      shadow: "Shadow",
      "soft-shadow": "Soft shadow",
      scattering: "Forward scattering",
      cubic: "Cubic filter",
    },
    quality: { auto: "Automatic", low: "Low", high: "High" },
    backend: { auto: "Automatic", webgpu: "WebGPU", webgl2: "WebGL2" },
    instruments: {
      readouts: "Readouts",
      gauge: "Wave gauge",
      ruler: "Ruler",
      stopwatch: "Stopwatch",
      section: "Cross-section",
      compass: "Compass",
      stats: "Drawing statistics",
    },
    lang: { "": "Automatic", en: "English", ja: "日本語" },
  } as Record<string, Labels>,
  share: "Share",
  close: "Close",
  doors: { link: "Link", iframe: "Frame, for a course page or blog", element: "Element, for your own HTML" },
  frameTitle: "A river with waves",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it with Ctrl+C or ⌘C.",
  savePicture: "Save picture",
  saveOffline: "Save offline file",
  saveByHand: "If no download began, right-click this picture to save it.",
  notSaved: (file: string) => `${file} could not be made. Reload the page and try again.`,
};

export const demo = {
  tagline: "A river whose waves follow the physics. Drag it to look around.",
  lessons: "Lessons",
  more: "More settings",
};

export const page = {
  noScripts: "This river needs JavaScript, which is switched off here.",
  blocked: "The river’s script could not be loaded here. The same river is in this single file:",
};
