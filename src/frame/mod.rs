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
use crate::scene::{Scene, Stamp};
use crate::settings::{Model, Setting, View};
use crate::uniforms::{BED_SEEN_M, Water};
use crate::waves::Surface;
use batches::Batches;
use glam::{Mat4, UVec2, Vec3};
pub use insets::{Area, Insets};
pub use mist::Mist;
use std::rc::Rc;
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
    /// Shared, so that the passes can tell whether they have sent these to the GPU.
    pub batches: Rc<Batches>,
    pub swell_map: Option<SwellMap>,
    pub mist: Option<Mist>,
    pub has_floats: bool,
    pub insets: Insets,
    /// Whether later frames will differ even if the clock stands still.
    pub is_fading: bool,
    stamp: Stamp,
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

        let has_swell = shows_swell(&camera, view);
        let reach_m = if camera.is_orthographic { END_M } else { (1.15 * scene.zones().middle_end_m).min(END_M) };
        let fit = || SwellMap::fit(&camera, size, wavelength_m, reach_m, conditions.drawn_height_m(), is_plain);
        let swell_map = has_swell.then(fit).flatten();

        let mut frame = Self {
            still: Still::new(&camera, settings, conditions.course, shadow_texels(size)),
            water: water::uniforms(scene, &conditions, &surface, &zones, &grading),
            batches: Rc::new(Batches::new(&patches, &zones, &camera, swell_map.as_ref())),
            has_floats: settings.flag(Setting::Floats) && view != View::Elevation,
            stamp: scene.stamp(),
            size,
            view,
            is_plain,
            camera,
            surface,
            zones,
            patches,
            swell_map,
            mist: None,
            insets: Insets::default(),
            is_fading: false,
        };
        water::aim(&mut frame);
        frame.set_moving_parts(scene);
        frame
    }

    /// Becomes the scene's present frame. While only its clock has moved, most of this one holds.
    pub fn follow(&mut self, scene: &Scene) {
        if self.stamp == scene.stamp() {
            self.surface = scene.surface();
            self.set_moving_parts(scene);
        } else {
            *self = Self::new(scene);
        }
    }

    fn set_moving_parts(&mut self, scene: &Scene) {
        let Self { camera, surface, zones, water, .. } = self;
        water::set_motion(water, scene, surface);
        let half_width_m = self.still.world.half_width_m;
        let poses = self.has_floats.then(|| floats::poses(surface, &|point| zones.height_share(point, surface.model)));
        // Without floats, their shadows and reflections are looked for far away.
        let [buoy, boat] = poses.unwrap_or([Mat4::from_translation(Vec3::splat(-1e5)); 2]);
        water.world_from_prop = [buoy, boat, Mat4::from_translation(half_width_m * Vec3::Y)];
        self.insets = Insets::new(camera, self.size, scene.size_limit, poses, half_width_m);
        let has_mist = self.still.world.mist > 0.0 && shows_swell(camera, self.view);
        self.mist = has_mist.then(|| Mist::new(scene, &scene.conditions(), camera));
        self.is_fading = scene.is_fading();
    }

    /// Whether the water needs neither its bed, nor a second train of ripples, nor parallel rays.
    pub fn is_simple(&self) -> bool {
        self.water.depth_m >= BED_SEEN_M && self.water.ripple_trains < 2 && !self.camera.is_orthographic
    }

    pub fn is_paper(&self) -> bool {
        self.surface.model == Model::Paper
    }
}

fn shows_swell(camera: &Camera, view: View) -> bool {
    !camera.is_cut() && matches!(view, View::Natural | View::Zones)
}

/// The side of each shadow cascade, for a canvas of this size.
pub fn shadow_texels(size: UVec2) -> u32 {
    (size.max_element() * 3 / 4).clamp(384, 896)
}

pub fn mirror_size(canvas: UVec2, is_plain: bool) -> UVec2 {
    canvas * 2 / if is_plain { 8 } else { 5 }
}
