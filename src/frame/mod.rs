//! One frame as plain data: cameras, uniforms and patches. The passes need nothing else.

pub mod daylight;
pub mod faces;
mod floats;
mod grading;
mod insets;
mod mist;
pub mod open_water;
mod shadows;
pub mod swell_map;
mod water;

use crate::camera::{self, Camera};
use crate::lod::{Patches, Zones};
use crate::river::{Course, END_M};
use crate::scene::Scene;
use crate::settings::{Model, Setting, Settings, View};
use crate::uniforms::{Water, World};
use crate::waves::Surface;
use glam::{Mat4, UVec2, Vec2};
pub use insets::{Area, Insets};
pub use mist::Mist;
use swell_map::SwellMap;

pub struct Frame {
    pub size: UVec2,
    pub view: View,
    pub is_plain: bool,
    pub camera: Camera,
    pub still: Still,
    pub surface: Surface,
    pub zones: Zones,
    pub water: Water,
    pub patches: Patches,
    pub swell_map: Option<SwellMap>,
    pub mist: Option<Mist>,
    pub has_floats: bool,
    pub insets: Insets,
    /// Whether later frames will differ even if the clock stands still.
    pub is_fading: bool,
}

/// All that the still layer depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Still {
    pub camera: Camera,
    pub cascades: [Camera; 2],
    pub world: World,
    /// Without perspective, the water mirrors only the sky, or is cut open.
    pub has_mirror: bool,
}

impl Frame {
    pub fn new(scene: &Scene) -> Self {
        let (settings, conditions) = (scene.settings(), scene.conditions());
        let (size, camera, zones, surface) =
            (scene.canvas_size(), scene.camera(), scene.drawn_zones(), scene.surface());
        let view: View = settings.choice(Setting::View);
        let is_plain = scene.detail().is_plain;
        let wavelength_m = conditions.pattern.main_wave().wavelength_m();
        let grading = grading::grading(scene, &camera, wavelength_m);
        let patches = if camera.is_cut() && !view.shows_mesh() {
            Patches { grading, by_zone: Default::default() }
        } else {
            Patches::select(grading, &zones, conditions.course, &camera, surface.bound_m())
        };

        let still = still(&camera, settings, conditions.course, shadow_texels(size));
        let mut water = water::uniforms(scene, &conditions, &surface, &zones, &grading);
        let has_swell = !camera.is_cut() && matches!(view, View::Natural | View::Zones);
        let reach_m = if camera.is_orthographic { END_M } else { (1.15 * scene.zones().middle_end_m).min(END_M) };
        let fit = || SwellMap::fit(&camera, size, wavelength_m, reach_m, conditions.drawn_height_m(), is_plain);
        let swell_map = has_swell.then(fit).flatten();

        let mist = (has_swell && still.world.mist > 0.0).then(|| Mist::new(scene, &conditions, &camera));
        let has_floats = settings.flag(Setting::Floats) && view != View::Elevation;
        let poses = has_floats.then(|| floats::poses(&surface, &|point| zones.height_share(point, surface.model)));
        // Without floats, their shadows and reflections are looked for far away.
        let [buoy, boat] = poses.unwrap_or([Mat4::from_translation(glam::Vec3::splat(-1e5)); 2]);
        water.world_from_prop = [buoy, boat, Mat4::IDENTITY];
        let insets = Insets::new(&camera, size, scene.size_limit, poses, still.world.half_width_m);

        let is_fading = scene.is_fading();
        let frame = Self {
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
        water::aim(&mut water, &frame);
        Self { water, ..frame }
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

fn still(camera: &Camera, settings: &Settings, course: Course, shadow_texels: u32) -> Still {
    let has_mirror = !camera.is_orthographic;
    let camera = if camera.is_cut() { camera::behind_cut(camera, course) } else { *camera };
    let mut world = daylight::at_hour(settings.number(Setting::Hour));
    world.mist = settings.number(Setting::Mist) as f32;
    let cascades = shadows::cascades(&camera, world.sun.as_dvec3(), shadow_texels);
    world.half_width_m = 0.5 * course.width_m as f32;
    world.shadow_from_world = cascades.map(|cascade| cascade.clip_from_world());
    world.shadow_texel_m =
        Vec2::from(cascades.map(|cascade| (cascade.window.y - cascade.window.x) / shadow_texels as f32));
    Still { camera, cascades, world, has_mirror }
}
