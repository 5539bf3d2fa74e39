//! One frame as plain data: cameras, uniforms and patches. The passes need nothing else.

pub mod batches;
pub mod daylight;
pub mod faces;
mod floats;
mod grading;
mod insets;
mod mist;
mod open_water;
mod shadows;
mod still;
pub mod swell_map;
mod water;

use crate::camera::Camera;
use crate::lod::{Patches, Zones};
use crate::river::END_M;
use crate::scene::Scene;
use crate::settings::{Model, Setting, View};
use crate::uniforms::{BED_SEEN_M, Water};
use crate::waves::Surface;
use glam::{Mat4, UVec2, Vec3};
pub use insets::{Area, Insets};
pub use mist::Mist;
pub use still::Still;
use swell_map::SwellMap;

pub struct Frame {
    pub size: UVec2,
    pub view: View,
    pub is_plain: bool,
    pub camera: Camera,
    pub still: Still,
    pub surface: Surface,
    pub zones: Zones,
    pub water: Box<Water>,
    pub patches: Patches,
    pub swell_map: Option<SwellMap>,
    pub mist: Option<Mist>,
    pub has_floats: bool,
    pub insets: Insets,
    /// Whether later frames will differ even if the clock stands still.
    pub is_fading: bool,
}

impl Frame {
    pub fn new(scene: &Scene) -> Self {
        let (settings, conditions) = (scene.settings(), scene.conditions());
        let (size, camera, zones, surface) =
            (scene.canvas_size(), scene.camera(), scene.drawn_zones(), scene.surface());
        let view: View = settings.choice(Setting::View);
        let is_plain = scene.detail().is_plain;
        let wavelength_m = conditions.pattern.main_wave().wavelength_m();
        let grading = grading::grading(scene, &camera, wavelength_m, conditions.drawn_height_m());
        let patches = if camera.is_cut() && !view.shows_mesh() {
            Patches { grading, list: Vec::new() }
        } else {
            Patches::select(grading, &zones, conditions.course, &camera, surface.bound_m())
        };

        let still = Still::new(&camera, settings, conditions.course, shadow_texels(size));
        let mut water = water::uniforms(scene, &conditions, &surface, &zones, &grading);
        let has_swell = !camera.is_cut() && matches!(view, View::Natural | View::Zones);
        let reach_m = if camera.is_orthographic { END_M } else { (1.15 * scene.zones().middle_end_m).min(END_M) };
        let fit = || SwellMap::fit(&camera, size, wavelength_m, reach_m, conditions.drawn_height_m(), is_plain);
        let swell_map = has_swell.then(fit).flatten();

        let mist = (has_swell && still.world.mist > 0.0).then(|| Mist::new(scene, &conditions, &camera));
        let has_floats = settings.flag(Setting::Floats) && view != View::Elevation;
        let poses = has_floats.then(|| floats::poses(&surface, &|point| zones.height_share(point, surface.model)));
        // Without floats, their shadows and reflections are looked for far away.
        let [buoy, boat] = poses.unwrap_or([Mat4::from_translation(Vec3::splat(-1e5)); 2]);
        water.world_from_prop = [buoy, boat, Mat4::from_translation(still.world.half_width_m * Vec3::Y)];
        let insets = Insets::new(&camera, size, scene.size_limit, poses, still.world.half_width_m);

        let is_fading = scene.is_fading();
        let mut frame = Self {
            size,
            view,
            is_plain,
            camera,
            still,
            surface,
            zones,
            water,
            patches,
            swell_map,
            mist,
            has_floats,
            insets,
            is_fading,
        };
        water::aim(&mut frame);
        frame
    }

    /// Whether the water needs neither its bed, nor a second train of ripples, nor parallel rays.
    pub fn is_simple(&self) -> bool {
        self.water.depth_m >= BED_SEEN_M && self.water.ripple_trains < 2 && !self.camera.is_orthographic
    }

    pub fn is_paper(&self) -> bool {
        self.surface.model == Model::Paper
    }
}

/// The side of each shadow cascade, for a canvas of this size.
pub fn shadow_texels(size: UVec2) -> u32 {
    (size.max_element() * 3 / 4).clamp(384, 896)
}

pub fn mirror_size(canvas: UVec2, is_plain: bool) -> UVec2 {
    canvas * 2 / if is_plain { 8 } else { 5 }
}
