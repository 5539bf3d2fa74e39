//! What kind of frame is being drawn. That picks the pipelines, and the `override` constants of their shaders.

use crate::frame::{Frame, WaveSource};
use crate::settings::{Model, View};

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Variant: u32 {
        const PAPER = 1 << 0;
        const MISTY = 1 << 1;
        /// See [`Frame::is_common_case`].
        const COMMON_CASE = 1 << 2;
        const ZONES = 1 << 3;
        const ELEVATION = 1 << 4;
        const FILLED = 1 << 5;
        const CUT = 1 << 6;
        const MESH = 1 << 7;
        /// It has patches of each [`WaveSource`].
        const ON_MAP = 1 << 8;
        const OFF_MAP = 1 << 9;
        const FAR = 1 << 10;
        const BUMP = 1 << 11;
        const AMPLITUDE = 1 << 12;
        const LAMP = 1 << 13;
        const BASIN = 1 << 14;
        /// It has rings or a wake.
        const PASSING = 1 << 15;
    }
}

/// The flags that shaders read, by the names of their `override` constants.
pub const SWITCHES: [(Variant, &str); 8] = [
    (Variant::BASIN, "has_basin"),
    (Variant::PAPER, "is_paper"),
    (Variant::MISTY, "is_misty"),
    (Variant::COMMON_CASE, "is_common_case"),
    (Variant::ZONES, "shows_zones"),
    (Variant::ELEVATION, "shows_elevation"),
    (Variant::BUMP, "shows_bumps"),
    (Variant::FILLED, "is_filled"),
];

impl Variant {
    pub fn of(frame: &Frame) -> Self {
        let has = |source| frame.mesh.batches.list.iter().any(|batch| batch.source == source);
        let flags = [
            (Self::PAPER, frame.model == Model::Paper),
            (Self::MISTY, frame.mist.is_some()),
            // On WebGL2 the page's own thread translates each shader, so a variant that only saves time costs too much.
            (Self::COMMON_CASE, frame.is_common_case() && !cfg!(feature = "webgl")),
            (Self::BASIN, frame.surface.disturbance.plan.is_some()),
            (Self::PASSING, frame.surface.disturbance.has_passing_waves()),
            (Self::AMPLITUDE, frame.view == View::Amplitude),
            (Self::LAMP, frame.view == View::Lamp),
            (Self::ZONES, frame.view == View::Zones),
            (Self::ELEVATION, frame.view == View::Elevation),
            (Self::BUMP, frame.view == View::Bump),
            (Self::FILLED, matches!(frame.view, View::Shaded | View::Normals)),
            (Self::CUT, frame.camera.is_cut()),
            (Self::MESH, frame.view.shows_mesh()),
            (Self::ON_MAP, has(WaveSource::OnMap)),
            (Self::OFF_MAP, has(WaveSource::OffMap)),
            (Self::FAR, has(WaveSource::Far)),
        ];
        flags.into_iter().filter(|(_, is_on)| *is_on).map(|(flag, _)| flag).collect()
    }

    /// Whether there is a landscape and a sky, as opposed to bare triangles.
    pub fn has_scenery(self) -> bool {
        !self.contains(Self::MESH)
    }

    /// Whether the water is seen from above, mirroring and refracting.
    pub fn has_shaded_water(self) -> bool {
        !self.intersects(Self::MESH | Self::CUT | Self::ELEVATION | Self::AMPLITUDE | Self::LAMP)
    }

    pub fn has_splashes(self) -> bool {
        self.contains(Self::PASSING) && !self.intersects(Self::MESH | Self::ELEVATION)
    }

    pub fn has_mist(self) -> bool {
        self.contains(Self::MISTY)
    }
}
