// The words of the controls, in English. Each language has a file like this one, named by its code.
// Each export travels with the code that shows it: only `core` is fetched before the first frame.

type Labels = Record<string, string>;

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
  stepBack: "Step back",
  reset: "Reset",
  resetView: "Default view",
  fullScreen: "Full screen",
  retry: "Try again",
  run: "Run this river",
  dismiss: "Dismiss",
  loading: "Loading the river",
  cameraHelp: "Arrow keys turn the view, or move it with Shift. Plus and minus zoom. Home goes back.",
  range: (low: string, high: string) => `${low} to ${high}`,
  noWaves: "No waves",
  noWind: "no wind",
  unused: "not used",
  unprinted: "A river is drawn only once it has been on the screen. Scroll to it, then print again.",
  controlWords: "basic, all, none, play, or the names of settings",
  description: {
    river: (width: string, depth: string, wind?: string) =>
      `A river ${width} wide and ${depth} deep, with ${wind ? `the wind from ${wind}` : "no wind"}. `,
    waves: (height: string, period: string, found?: [wavelength: string, speed: string]) =>
      `Wave height ${height}, period ${period}${found ? `, wavelength ${found[0]}, speed through the water ${found[1]}` : ""}.`,
  },
  notices: {
    breaking: (limit: string) =>
      `Waves this short would break above a wave height of ${limit}, so they are drawn that high.`,
    shallow: (limit: string) =>
      `The water is too shallow for a wave height above ${limit}, so they are drawn that high.`,
    unknownName: (name: string, meant: string) => `“${name}” is not a setting. Did you mean ${meant}?`,
    unknownWord: (name: string, text: string, meant: string) =>
      `${name}: “${text}” could not be read. Did you mean ${meant}?`,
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
    noFloats: () =>
      "This device’s WebGL2 lacks EXT_color_buffer_float, which the river needs. Update the browser, or try another device.",
    lost: () => "The graphics device keeps stopping. Close other tabs, then try again.",
  },
};

const cardTitles = {
  readouts: "Readouts",
  gauge: "Wave gauge",
  ruler: "Ruler",
  stopwatch: "Stopwatch",
  section: "Cross-section",
  compass: "Compass",
  stats: "Drawing statistics",
  zones: "Zones",
  faces: "Faces",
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
    amplitude: "Amplitude",
    frequency: "Frequency",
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
    "paper-off": "Parts of the paper’s model switched off",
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
    "hide-answers": "Hide the answers",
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
      bump: "Bump-mapped normals",
    },
    lod: { auto: "By distance", near: "All near", middle: "All middle", far: "All far" },
    "mist-off": {
      jitter: "Jitter",
      taa: "Temporal blending",
      shadow: "Shadow",
      "soft-shadow": "Soft shadow",
      scattering: "Forward scattering",
      cubic: "Cubic filter",
      reprojection: "Reprojection",
      clamp: "Clamp",
    },
    "paper-off": {
      stokes: "Stokes profile",
      motion: "Moving crests",
      height: "Height",
      "virtual-wave": "Virtual wave",
      wind: "Wind",
      noise: "1/f noise",
      blend: "Blend of winds",
    },
    quality: { auto: "Automatic", low: "Low", high: "High" },
    backend: { auto: "Automatic", webgpu: "WebGPU", webgl2: "WebGL2" },
    instruments: cardTitles,
    lang: { "": "Automatic", en: "English", ja: "日本語" },
  } as Record<string, Labels>,
  share: "Share",
  close: "Close",
  doors: { link: "Link", iframe: "Frame, for a course page or blog", element: "Element, for your own HTML" },
  readersGet: "Readers get",
  readersControls: {
    present: "what you have now",
    basic: "the three main sliders",
    all: "every control",
    none: "the picture alone",
  },
  frameTitle: "A river with waves",
  notLoaded:
    "If no river appears here, its script could not be loaded: its server must allow other sites (CORS).",
  openAlone: "Open the river by itself",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it with Ctrl+C or ⌘C.",
  savePicture: "Save picture",
  saveOffline: "Save offline file",
  saveByHand: "If no download began, right-click this picture to save it.",
  saved: (file: string) => `${file} has gone to your downloads.`,
  notSaved: (file: string) => `${file} could not be made. Check your connection and try again.`,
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

export const instruments = {
  titles: cardTitles,
  handleHelp: "Drag it, or use the arrow keys. Shift takes longer steps.",
  heightAxis: "Height (m)",
  readouts: {
    names: {
      wavelength: "Wavelength λ",
      frequency: "Frequency f, drifting with the water",
      "phase-speed": "Crest speed v = fλ, through the water",
      "speed-past-bank": "Crest speed past the bank",
      "group-speed": "Group speed through the water",
      "period-at-bank": "Period at the bank",
      "drawn-height": "Wave height H as drawn",
      amplitude: "Amplitude A = H/2",
      "near-end": "Near zone ends at",
      "middle-end": "Middle zone ends at",
    },
    amplitude: (amplitude: string) =>
      `Amplitude A = ${amplitude}: half the wave height, which runs from trough to crest.`,
    zones: "How the picture is drawn",
    standsStill: "∞ (crests stand still)",
  },
  gauge: {
    post: (letter: string) => `Gauge post ${letter}`,
    place: (fromBank: string, range: string) => `${fromBank} from the bank, crest to trough ${range}`,
    apart: (length: string) => `Posts ${length} apart`,
    posts: "Post",
    fromBank: "From bank",
    period: "Period",
    range: "Crest to trough",
    graph: "Height against time at posts A and B. The table gives their figures.",
    timeAxis: "Time (s; 0 is now)",
    save: "Save CSV",
    nothingRecorded: "Nothing is recorded until the river plays.",
    copyByHand: "If no download began, copy the record from here.",
    mean: (count: string) => `These waves are irregular, so the period is the mean of ${count}.`,
    doppler: (atPost: string, drifting: string) =>
      `The current shifts the period: ${drifting} for a boat adrift becomes ${atPost} at a fixed post.`,
  },
  ruler: {
    from: "Start of the ruler",
    to: "End of the ruler",
    hint: "Drag the yellow ends.",
    water: (height: string) => `water level here ${height}`,
    onLand: "on land",
  },
  stopwatch: {
    start: "Start",
    stop: "Stop",
    lap: "Lap",
    reset: "Reset",
    resetInFull: "Reset the stopwatch",
    lapTime: (count: number, time: string) => `Lap ${count}: ${time}`,
    hint: "It keeps the river’s time, in slow motion too.",
    waiting: "Started. It runs when the water does.",
  },
  section: {
    incoming: "Incoming",
    virtual: "Virtual",
    sum: "Sum",
    envelope: "Envelope",
    cosine: "Cosine wave",
    orbits: "Water’s orbits",
    bank: "Bank",
    stretch: (factor: string) => `Heights ×${factor}`,
    distanceAxis: "Distance along the waves’ travel (m)",
    bankAxis: "Distance to the bank, along the waves’ travel (m)",
    graph: (length: string, scale: string) =>
      `The water’s height along ${length} of the waves’ travel, on a scale of ${scale} above and below still water.`,
    orbitSize: (wide: string, tall: string) =>
      `Paths of the surface water, enlarged equally both ways: up to ${wide} wide and ${tall} tall.`,
  },
  compass: {
    points: ["N", "E", "S", "W"],
    dial: "Compass: where the wind comes from",
    hint: "Drag the dot to turn the wind.",
    windFrom: (bearing: string) => `Wind from ${bearing}`,
    wavesTowards: (bearing: string) => `Waves towards ${bearing}`,
    current: (speed: string) => `Current ${speed} east`,
    noWind: "No wind",
    noCurrent: "No current",
  },
  zones: {
    zone: "Zone",
    near: "Near",
    middle: "Middle",
    far: "Far",
    endsAt: "Ends at",
    triangles: "Triangles",
    endless: "no end",
    absent: "no such zone",
    freeze: "Freeze the zones and fly out",
    thaw: "Go back and unfreeze",
    frozenEye: "Frozen eye",
    frozen: "The zones stay as they were for the frozen eye. Drag the picture to look around.",
    flat: "This camera has no perspective, so all the water counts as near.",
  },
  faces: {
    all: (count: string) => `All ${count} are drawn, whichever way they face.`,
    removed: (count: string, all: string, share: string) =>
      `The test N·V > 0 removes ${count} of ${all} (${share}), which face away.`,
  },
  stats: {
    script: "Script time per frame",
    gpu: "GPU time per frame",
    canvas: "Canvas",
    backend: "Back end",
    land: "Land triangles",
    share: "Of the picture",
    unavailable: "not available",
    paused: "Play the river for steady times: the frames after a change also redraw the land.",
    noGpuTime: "This browser does not give GPU time. The button below times whole frames, GPU included.",
  },
  saving: {
    start: "Measure what the zones save",
    busy: "Measuring…",
    failed: "Nothing can be measured while the river is not drawn.",
    result: (allNear: string, withZones: string, ratio: string) =>
      `A frame takes ${allNear} with all the water near, and ${withZones} with zones: a ratio of ${ratio}.`,
  },
  experiment: {
    start: "Repeat the paper’s experiment",
    polygons: "Polygons",
    allNear: "All near",
    withZones: "With zones",
    gain: "Your gain",
    papersGain: "The paper’s",
    why: "In 2008 the processor worked out each vertex, and that was most of a frame. Here the GPU does, and nearly all its time goes on pixels. A gain or loss of a few per cent is noise.",
  },
};

/** Around a lesson’s own text. Words between `**` in the help are bold. */
export const lesson = {
  languageName: "English",
  index: "Lessons",
  predict: "Predict",
  try: "Try",
  explain: "Explain",
  answer: "Answer",
  yourPrediction: "Your prediction",
  variants: "What the figure shows",
  openAlone: "Open this figure by itself",
  markup: "HTML for this figure",
  print: "Print",
  drawing: "Drawing the figures…",
  allAnswers: "Show all answers",
  helpTitle: "How to work the figures",
  help: {
    buttons:
      "Where there are instruments, the buttons under the picture **pause** the river and **step** it back or on by 0.05 s. **Reset** puts the whole figure back as it was.",
    handles:
      "Drag the **ruler** by its yellow ends and a **gauge post** by its letter, in the picture or on the cross-section. Measuring several waves and dividing is more exact than measuring one.",
    stopwatch:
      "The **stopwatch** keeps the river’s time. Start it while the river is paused, then play: both set off together.",
    view: "Drag the picture to move the view. Pinch, or turn the wheel with Ctrl, to zoom.",
    keys: "On a keyboard, Tab reaches everything. Arrow keys turn the view or move the handle that you are on. With Shift, a handle goes ten times as far.",
  },
  mistakes: {
    title: "This lesson’s file needs correcting",
    inStep: (step: string, message: string) => `In “${step}”: ${message}`,
    encoding:
      'Some letters are garbled. Save the file again with the encoding UTF-8, and keep <meta charset="utf-8"> at its top.',
    missingFile: (name: string) => `${name} did not load. Copy the whole folder dist again, and reload.`,
    noEndTag: (tag: string) => `<${tag}> is not closed. Add </${tag}> where it should end.`,
    noEndQuote: (name: string) => `The value of ${name} lacks its closing ".`,
    unknownTag: (tag: string) => `<${tag}> is not a tag.`,
    lessThan: " For a less-than sign, write &lt;",
    unknownClass: (name: string) => `class="${name}" means nothing in a lesson.`,
    unknownAttribute: (name: string) => `“${name}” is not an attribute.`,
    unknownSetting: (name: string) => `“${name}” is not a setting.`,
    badValue: (name: string, text: string, allowed: string) =>
      `${name}: “${text}” cannot be used. Allowed: ${allowed}.`,
    meant: (name: string) => ` Did you mean ${name}?`,
    outsideStep: (name: string) => `class="${name}" belongs between <section> and </section>.`,
    noFigure: "A button or tick box has no <kawanami-river> in its section.",
    noLabel: "Put each tick box, with its words, between <label> and </label>.",
    notTickable: (setting: string) =>
      `A tick box cannot set ${setting}. It takes a setting that is on or off, or one word of a list. Use a <button> for others.`,
    formula: (tex: string) => `The formula “${tex}” could not be read as TeX.`,
  },
};

export const solid = {
  shapes: {
    house: "A convex solid, like a house",
    cube: "A cube",
    octahedron: "An octahedron",
    channel: "A concave solid: a block with a channel through it",
  },
  view: "How it is drawn",
  views: { wireframe: "Wireframe", "hidden-line": "Hidden lines", shaded: "Shaded" },
  depthTest: "Depth test",
  reset: "Reset",
  face: "Face",
  eye: "eye",
  eyeView: "What the eye sees. V points straight at you: ⊙",
  sideView: "From the side",
  removed: "Faces removed:",
  outOf: (some: number, all: number) => `${some} of ${all}`,
  noFace: "Pick a face, on the solid or by its letter.",
  front: (face: string) => `Face ${face} looks towards the eye, so it is kept.`,
  hidden: (percent: number) => ` Yet ${percent}% of it lies behind nearer faces.`,
  back: (face: string, isRemoved: boolean) =>
    `Face ${face} looks away, ${isRemoved ? "so it is removed" : "but a wireframe draws it anyway"}.`,
  edgeOn: (face: string, isRemoved: boolean) =>
    `Face ${face} is seen edge on${isRemoved ? ", so it is removed" : ""}.`,
  hint: "Drag (sideways first, by touch) or use the arrow keys to turn it. Click a face, and again for the one behind.",
};
