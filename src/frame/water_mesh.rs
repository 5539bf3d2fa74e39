//! The water's patches for one camera, and the wave map that the near ones share.

use super::batches::Batches;
use super::grading::grading;
use super::sizes::Sizes;
use super::wave_map::WaveMap;
use crate::camera::Camera;
use crate::channel::Channel;
use crate::lod::{Grading, Patches, Zones, even_patches};
use crate::revision::Revised;
use crate::scene::Scene;
use crate::settings::{Setting, View};
use crate::waves::Surface;

const FEWEST_POLYGONS: f64 = 100.0;
/// The views of the mesh work on each face in turn.
const MOST_SHOWN_POLYGONS: f64 = 20_000.0;
/// The wave map reaches a little past the middle zone, so that the patches at that zone's end are on it too.
const MAP_REACH: f64 = 1.15;

#[derive(PartialEq)]
pub struct MeshPlan {
    camera: Camera,
    sizes: Sizes,
    channel: Revised<Channel>,
    grading: Grading,
    zones: Zones,
    /// Of the main wave, where it is shortest.
    wavelength_m: f64,
    height_m: f64,
    /// No crest or trough passes it.
    crest_m: f64,
    has_patches: bool,
    /// For an even mesh: how many triangles, and where the middle zone ends by the paper's rule.
    even: Option<(f64, f64)>,
    map_reach_m: Option<f64>,
}

pub struct WaterMesh {
    pub patches: Patches,
    pub batches: Batches,
    pub wave_map: Option<WaveMap>,
}

impl MeshPlan {
    pub fn new(scene: &Scene, camera: Camera, sizes: Sizes, surface: &Surface, is_shaded: bool) -> Self {
        let (conditions, outlook, channel) = (scene.conditions(), scene.outlook(), scene.channel());
        let main_m = conditions.pattern.main_wave.wavelength_m();
        let wavelength_m = surface.disturbance.plan.as_ref().map_or(main_m, |plan| plan.shortest_wave_m);
        let height_m = scene.view_height_m().max(surface.disturbance.passing_bound_m());
        let end_m = 0.5 * channel.shoreline.length_m();
        let map_reach_m =
            if camera.is_orthographic { end_m } else { (MAP_REACH * outlook.zones.middle_end_m).min(end_m) };
        let shows_mesh = scene.settings().choice::<View>(Setting::View).shows_mesh();
        let polygons = scene.settings().number(Setting::Polygons);
        let triangles = polygons.clamp(FEWEST_POLYGONS, if shows_mesh { MOST_SHOWN_POLYGONS } else { f64::MAX });
        Self {
            even: (polygons > 0.0).then_some((triangles, outlook.zones.middle_end_m)),
            grading: grading(scene, &camera, wavelength_m, height_m),
            zones: outlook.drawn_zones,
            has_patches: !camera.is_cut() || shows_mesh,
            map_reach_m: is_shaded.then_some(map_reach_m),
            camera,
            sizes,
            channel,
            wavelength_m,
            height_m,
            crest_m: surface.bound_m(),
        }
    }
}

impl WaterMesh {
    pub fn new(plan: &MeshPlan) -> Self {
        let MeshPlan { camera, grading, .. } = plan;
        let select = |grading| Patches::select(grading, &plan.zones, &plan.channel, camera, plan.crest_m);
        let patches = match plan.even {
            _ if !plan.has_patches => Patches::none(*grading),
            Some((triangles, middle_end_m)) => even_patches(triangles, grading.eye, middle_end_m, select),
            None => select(*grading),
        };
        let fit = |reach_m| WaveMap::fit(camera, plan.sizes, plan.wavelength_m, reach_m, plan.height_m);
        let wave_map = plan.map_reach_m.and_then(fit);
        Self { batches: Batches::new(&patches, wave_map.as_ref()), patches, wave_map }
    }
}
