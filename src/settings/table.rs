//! The one table of settings. Attributes, URL parameters, properties, types, sliders and the
//! reference page are all generated from it.

use super::choices::{Choice, Lod, MistTechnique, Model, PaperPart, Quality, Station, View};
use super::items::{Field, ItemForm};
use super::presets;
use super::units::Unit;

pub struct Spec {
    pub id: Setting,
    pub name: &'static str,
    pub kind: Kind,
    /// As a person would type it; empty for a setting that has no value until given one.
    pub default: &'static str,
}

pub enum Kind {
    Number {
        unit: Unit,
        min: f64,
        max: f64,
    },
    Flag,
    Choice(&'static [&'static str]),
    List(&'static [&'static str]),
    /// Coordinates in metres, each with its least and greatest value.
    Point(&'static [[f64; 2]]),
    Items(ItemForm),
}

/// What only the page and the docs need. It reaches them at build time, and stays out of the wasm.
pub struct Presentation {
    pub group: &'static str,
    /// A slider's left end, right end and step.
    pub track: Option<[f64; 3]>,
    pub meaning: &'static str,
}

const fn number(unit: Unit, min: f64, max: f64) -> Kind {
    Kind::Number { unit, min, max }
}

const EYE: Kind = Kind::Point(&[[-3000.0, 3000.0], [-3000.0, 3000.0], [0.2, 3000.0]]);
const TARGET: Kind = Kind::Point(&[[-1e4, 1e4], [-1e4, 1e4], [-1e4, 1e4]]);
const PLACE: Kind = Kind::Point(&[[-5000.0, 5000.0], [-5000.0, 5000.0]]);

const fn metres(name: &'static str, range: [f64; 2]) -> Field {
    Field { name, unit: Unit::Metre, range }
}

const fn items(most: usize, fields: &'static [Field], more_corners: usize) -> Kind {
    Kind::Items(ItemForm { most, fields, more_corners })
}

const FAR_M: [f64; 2] = [-5000.0, 5000.0];
const X: Field = metres("x", FAR_M);
const Y: Field = metres("y", FAR_M);
const EVENT: &[Field] = &[X, Y, Field { name: "time", unit: Unit::Second, range: [-1e9, 1e9] }];
const WALL: &[Field] = &[metres("x1", FAR_M), metres("y1", FAR_M), metres("x2", FAR_M), metres("y2", FAR_M)];
const POST: &[Field] = &[X, Y, metres("radius", [0.05, 30.0])];
const SHOAL: &[Field] = &[metres("depth", [0.05, 10.0]), X, Y, X, Y, X, Y];
const INSTRUMENTS: &[&str] =
    &["readouts", "gauge", "ruler", "stopwatch", "section", "compass", "stats", "protractor", "editor"];
const READOUTS: &[&str] = &[
    "wavelength",
    "frequency",
    "phase-speed",
    "group-speed",
    "period-at-bank",
    "drawn-height",
    "amplitude",
    "near-end",
    "middle-end",
];

macro_rules! settings {
    ($($id:ident $name:literal, $kind:expr, $default:literal, $group:literal, $track:expr, $meaning:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($id),+ }

        const CONTROLS: &[&str] = &["basic", "all", "none", "play", $($name),+];

        pub const TABLE: &[Spec] =
            &[$(Spec { id: Setting::$id, name: $name, kind: $kind, default: $default }),+];

        pub const PRESENTATION: &[Presentation] =
            &[$(Presentation { group: $group, track: $track, meaning: $meaning }),+];
    };
}

settings! {
    WaveHeight "wave-height", number(Unit::Metre, 0.0, 1.0), "0.06", "main", Some([0.0, 0.35, 0.005]),
        "Height from crest to trough. A wave too steep for its period or depth is drawn at the limit.";
    Period "period", number(Unit::Second, 0.5, 4.0), "1.4", "main", Some([0.6, 3.0, 0.05]),
        "Time from crest to crest, as seen drifting with the current.";
    WindDirection "wind-direction", number(Unit::Bearing, 0.0, 360.0), "240", "main", Some([0.0, 360.0, 1.0]),
        "Compass bearing that the wind comes from. 270 blows downstream.";
    Amplitude "amplitude", number(Unit::Metre, 0.0, 0.5), "0.03", "school", Some([0.0, 0.175, 0.005]),
        "Half of `wave-height`: how far the water swings to either side of the middle.";
    Frequency "frequency", number(Unit::Hertz, 0.25, 2.0), "0.714", "school", Some([0.3, 1.6, 0.05]),
        "One over `period`: crests a second, as seen drifting with the current.";
    WindVeer "wind-veer", number(Unit::Degree, 0.0, 90.0), "0", "waves", Some([0.0, 90.0, 1.0]),
        "The wind swings by this much to either side, once a minute.";
    WindSpeed "wind-speed", number(Unit::MetrePerSecond, 0.0, 15.0), "2", "waves", Some([0.0, 15.0, 0.1]),
        "Wind 10 m above the water. It drives ripples, roughness and mist.";
    WavesFromWind "waves-from-wind", Kind::Flag, "off", "waves", None,
        "Height and period follow from the wind and the stretch of water that it crosses.";
    Depth "depth", number(Unit::Metre, 0.25, 10.0), "3", "river", Some([0.25, 5.0, 0.05]),
        "Depth of the still water.";
    Current "current", number(Unit::MetrePerSecond, 0.0, 2.0), "0.3", "river", Some([0.0, 2.0, 0.05]),
        "Speed of the flow, which runs east.";
    RiverWidth "river-width", number(Unit::Metre, 10.0, 300.0), "60", "river", Some([10.0, 300.0, 1.0]),
        "Distance from bank to bank.";
    Reflection "reflection", number(Unit::Ratio, 0.0, 1.0), "0.9", "river", Some([0.0, 1.0, 0.05]),
        "The share of a wave's height that a bank sends back.";
    Irregularity "irregularity", number(Unit::Ratio, 0.0, 1.0), "0.5", "waves", Some([0.0, 1.0, 0.01]),
        "Spread of the waves in period and direction. 0 is one regular wave.";
    Beat "beat", number(Unit::Ratio, 0.0, 0.3), "0", "waves", Some([0.0, 0.3, 0.01]),
        "Splits the main wave into two whose frequencies differ by this fraction, which makes groups.";
    Model "model", Kind::Choice(Model::WORDS), "physical", "waves", None,
        "`paper` is the method of Mukai, Kato and Kosugi (2008) as published.";
    PaperOff "paper-off", Kind::List(PaperPart::WORDS), "", "waves", None,
        "Under `model=paper`, switches off parts of its method, to show what each is for.";
    BoatSpeed "boat-speed", number(Unit::MetrePerSecond, 0.0, 6.0), "0", "basin", Some([0.0, 6.0, 0.1]),
        "The boat's speed through the water. It runs downstream past its mooring, and starts again every 40 s.";
    Stones "stones", items(8, EVENT, 0), "", "basin", None,
        "Where and when stones hit the water. A tap or `splash()` adds one.";
    Walls "walls", items(32, WALL, 0), "", "basin", None,
        "Thin floating walls, which reflect waves fully and let the current pass.";
    Posts "posts", items(32, POST, 0), "", "basin", None, "Round piles.";
    Shoals "shoals", items(8, SHOAL, 29), "", "basin", None, "Polygons of another depth.";
    Dippers "dippers", items(16, &[X, Y], 0), "", "basin", None, "Point sources that bob with `period`.";
    DipperHeight "dipper-height", number(Unit::Metre, 0.0, 0.5), "0.06", "basin", Some([0.0, 0.3, 0.005]),
        "Height from crest to trough, one wavelength from a lone dipper.";
    DipperLag "dipper-lag", number(Unit::Degree, -360.0, 360.0), "0", "basin", Some([0.0, 360.0, 5.0]),
        "Each dipper lags the one before it by this much.";
    DipperSpeed "dipper-speed", number(Unit::MetrePerSecond, 0.0, 3.0), "0", "basin", Some([0.0, 3.0, 0.05]),
        "The dippers travel downstream at this speed past the bank, pass their places at time 0, and start again.";
    DippersRest "dippers-rest", Kind::Flag, "off", "basin", None,
        "The dippers keep still, but for `bursts`.";
    Bursts "bursts", items(16, EVENT, 0), "", "basin", None,
        "Where and when a dipper starts to send `burst-waves` waves.";
    BurstWaves "burst-waves", number(Unit::Count, 1.0, 8.0), "3", "basin", Some([1.0, 8.0, 1.0]),
        "The waves in each burst. 1 is a single pulse.";
    Preset "preset", Kind::Choice(presets::NAMES), "", "scene", None,
        "A set of values. Settings given by name win over it, in any order.";
    Camera "camera", Kind::Choice(Station::WORDS), "bank", "view", None,
        "Where the river is seen from. `top` and `side` have no perspective; `tour` keeps moving.";
    Eye "eye", EYE, "", "view", None,
        "The eye's position, in place of the camera's own: metres east, north and up.";
    Target "target", TARGET, "", "view", None,
        "The point looked at, in place of the camera's own.";
    Fov "fov", number(Unit::Degree, 10.0, 100.0), "50", "view", Some([10.0, 100.0, 1.0]),
        "Vertical field of view.";
    Span "span", number(Unit::Metre, 2.0, 2000.0), "40", "view", Some([2.0, 200.0, 1.0]),
        "Distance across the picture, for the `top` and `side` cameras.";
    View "view", Kind::Choice(View::WORDS), "natural", "view", None,
        "The natural picture, or one that shows how it is made.";
    Lod "lod", Kind::Choice(Lod::WORDS), "auto", "view", None,
        "Draws all the water as one zone is drawn.";
    Polygons "polygons", number(Unit::Count, 0.0, 2e6), "0", "view", None,
        "Draws the river ahead on one even mesh of about this many triangles, as the paper does, out to twice the middle zone's end. 0 fits the mesh to the eye.";
    FrozenEye "frozen-eye", EYE, "", "instrument", None,
        "Lays out the zones and the mesh for an eye here, wherever the camera goes.";
    FrozenTarget "frozen-target", TARGET, "", "instrument", None,
        "The `target` that the camera goes back to when the reader unfreezes the zones.";
    Hour "hour", number(Unit::Hour, 5.0, 19.0), "16.6", "scene", Some([5.0, 19.0, 0.05]),
        "Solar time, which places the sun: early summer at 35.6° N.";
    Floats "floats", Kind::Flag, "on", "scene", None,
        "A buoy, a boat and drifting leaves.";
    Mist "mist", number(Unit::Ratio, 0.0, 1.0), "0", "scene", Some([0.0, 1.0, 0.01]),
        "How much mist rises from the water.";
    MistOff "mist-off", Kind::List(MistTechnique::WORDS), "", "scene", None,
        "Switches off techniques of the mist's drawing, to show what each is for.";
    Quality "quality", Kind::Choice(Quality::WORDS), "auto", "view", None,
        "`auto` follows the frame time. `low` and `high` draw every device pixel.";
    Backend "backend", Kind::Choice(&["auto", "webgpu", "webgl2"]), "auto", "page", None,
        "The graphics interface. `auto` takes WebGPU where there is an adapter.";
    Time "time", number(Unit::Second, -1e9, 1e9), "0", "playback", None,
        "Where the clock starts. The property reads the clock.";
    Speed "speed", number(Unit::Factor, 0.1, 2.0), "1", "playback", Some([0.1, 2.0, 0.05]),
        "Playback speed.";
    Paused "paused", Kind::Flag, "off", "playback", None,
        "Stops the clock. On by default for a reader who prefers reduced motion.";
    Controls "controls", Kind::List(CONTROLS), "basic", "page", None,
        "`basic` is the three main sliders and pause, `all` adds the rest, `none` is the bare picture, `play` is that with a play button on it. Or a list of settings.";
    Instruments "instruments", Kind::List(INSTRUMENTS), "", "page", None,
        "The instruments to show.";
    ThrowStones "throw-stones", Kind::Flag, "on", "page", None,
        "Whether a tap, a click or Enter on the water throws a stone.";
    HideAnswers "hide-answers", Kind::Flag, "off", "page", None,
        "For a worksheet: states no wavelength or speed beside the sliders or in the caption, and prints the instruments blank.";
    ReadoutList "readout-list", Kind::List(READOUTS), "", "instrument", None,
        "The figures that the `readouts` instrument shows. Empty shows them all, with the amplitude as a note.";
    GaugeA "gauge-a", PLACE, "", "instrument", None, "Where the gauge's first post stands.";
    GaugeB "gauge-b", PLACE, "", "instrument", None, "Where the gauge's second post stands.";
    RulerFrom "ruler-from", PLACE, "", "instrument", None, "Where the ruler starts.";
    RulerTo "ruler-to", PLACE, "", "instrument", None, "Where the ruler ends.";
    RulerOther "ruler-other", PLACE, "", "instrument", None,
        "A second start for the ruler, which then gives the path difference to `ruler-to`.";
    SectionFrom "section-from", PLACE, "", "instrument", None,
        "With `section-to`, the line of the section. Without them it runs along the waves.";
    SectionTo "section-to", PLACE, "", "instrument", None, "Where the section's line ends.";
    ProtractorAt "protractor-at", PLACE, "", "instrument", None, "The protractor's centre.";
    ProtractorNormal "protractor-normal", PLACE, "", "instrument", None, "A point on the protractor's normal.";
    ProtractorA "protractor-a", PLACE, "", "instrument", None, "A point on the protractor's first ray.";
    ProtractorB "protractor-b", PLACE, "", "instrument", None, "A point on the protractor's second ray.";
    Lang "lang", Kind::Choice(&["en", "ja"]), "", "page", None,
        "The language. Without it, the page's, or else the browser's.";
}

impl Setting {
    pub fn spec(self) -> &'static Spec {
        &TABLE[self as usize]
    }
}
