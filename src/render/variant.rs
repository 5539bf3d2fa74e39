//! Variants of the shaders. Each is a set of switches, which the shaders declare as `override` constants.

use crate::frame::Frame;
use crate::settings::View;

pub type Variant = u32;

pub const NAMES: [&str; 6] = ["is_paper", "is_misty", "is_simple", "shows_zones", "shows_elevation", "is_filled"];
pub const PAPER: Variant = 1 << 0;
pub const MISTY: Variant = 1 << 1;
/// Deep water in perspective, with no fade between trains of waves.
pub const SIMPLE: Variant = 1 << 2;
pub const ZONES: Variant = 1 << 3;
pub const ELEVATION: Variant = 1 << 4;
pub const FILLED: Variant = 1 << 5;
/// These two are no switches: they choose the passes.
pub const CUT: Variant = 1 << 6;
pub const MESH: Variant = 1 << 7;

/// The switches that hold for a whole frame.
pub fn of(frame: &Frame) -> Variant {
    let switch = |bit: Variant, is_on: bool| bit * Variant::from(is_on);
    let wanted = switch(PAPER, frame.is_paper())
        | switch(MISTY, frame.mist.is_some())
        | switch(SIMPLE, frame.is_simple())
        | switch(ZONES, frame.view == View::Zones)
        | switch(ELEVATION, frame.view == View::Elevation)
        | switch(FILLED, matches!(frame.view, View::Shaded | View::Normals))
        | switch(CUT, frame.camera.is_cut())
        | switch(MESH, frame.view.shows_mesh());
    usable(wanted)
}

/// On WebGL2 the page's own thread translates each shader, so a variant that only saves time costs too much.
pub fn usable(variant: Variant) -> Variant {
    if cfg!(feature = "webgl") { variant & !SIMPLE } else { variant }
}
