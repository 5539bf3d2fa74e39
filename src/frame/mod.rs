//! One frame as plain data: cameras, uniform blocks, patches and poses. The passes need nothing else.

mod batches;
mod bed;
mod blocks;
pub mod daylight;
mod disturbance;
pub mod faces;
mod grading;
mod mist;
mod shadows;
mod sizes;
mod still;
mod things;
mod water_mesh;
mod wave_map;

use crate::camera::Camera;
use crate::constants::BED_SEEN_M;
use crate::instruments::tallest_crest_m;
use crate::lod::Zones;
use crate::revision::{Revised, Stage};
use crate::scene::{Scene, Surroundings};
use crate::settings::{Model, Setting, View};
use crate::things::{fitted, moored};
use crate::uniforms::{self, Leaves, Ripples, Water, Waves};
use crate::waves::Surface;
pub use batches::{Batch, Batches, WaveSource};
pub use bed::Bed;
use bed::BedPlan;
pub use blocks::view_of;
use faces::{FaceView, Faces, Picker};
use glam::UVec2;
pub use mist::Mist;
pub use sizes::Sizes;
pub use still::Still;
use still::StillPlan;
pub use things::{Images, ThingsInView};
use water_mesh::MeshPlan;
pub use water_mesh::WaterMesh;

pub struct Frame {
    pub sizes: Sizes,
    pub view: View,
    pub model: Model,
    pub camera: Camera,
    pub surroundings: Revised<Surroundings>,
    pub still: Revised<Still>,
    pub surface: Surface,
    pub zones: Zones,
    pub mesh: Revised<WaterMesh>,
    pub blocks: Blocks,
    /// If there are shoals.
    pub bed: Option<Revised<Bed>>,
    pub things: ThingsInView,
    pub leaves: Option<Leaves>,
    pub mist: Option<Mist>,
    /// In the views that show the mesh.
    pub faces: Option<FaceView>,
    /// Whether later frames will differ even if the clock stands still.
    pub is_fading: bool,
}

/// The water, as the shaders read it.
pub struct Blocks {
    pub waves: Waves,
    pub ripples: Ripples,
    pub zones: uniforms::Zones,
    pub water: Water,
    pub disturbance: uniforms::Disturbance,
}

impl Frame {
    /// Whether the water needs none of these: its bed, a second train of ripples, rings or wake, parallel rays.
    pub fn is_common_case(&self) -> bool {
        let Blocks { water, ripples, disturbance, .. } = &self.blocks;
        let is_plain = ripples.train_count < 2 && disturbance.is_mapped == 0;
        water.least_depth_m >= BED_SEEN_M && is_plain && !self.camera.is_orthographic
    }
}

/// Makes one river's frames. While the camera rests, most of each is that of the one before.
#[derive(Default)]
pub struct Framer {
    still: Stage<StillPlan, Still>,
    mesh: Stage<MeshPlan, WaterMesh>,
    bed: Stage<BedPlan, Bed>,
    land_faces: Stage<(Revised<Still>, View, UVec2), Faces>,
}

impl Framer {
    pub fn frame(&self, scene: &Scene) -> Frame {
        let (settings, surface, zones) = (scene.settings(), scene.surface(), scene.outlook().drawn_zones);
        let (camera, view) = (scene.camera_over(&surface), settings.choice::<View>(Setting::View));
        let sizes = Sizes { canvas: scene.canvas_size(), is_low_quality: scene.detail().is_low_quality };
        // Whether the water mirrors and refracts, as opposed to being cut open or drawn as data.
        let is_shaded = !camera.is_cut() && matches!(view, View::Natural | View::Zones | View::Bump);

        let still = self.still.get(StillPlan::new(scene, camera, sizes), Still::new);
        let mesh = self.mesh.get(MeshPlan::new(scene, camera, sizes, &surface, is_shaded), WaterMesh::new);
        let has_floats = settings.flag(Setting::Floats);
        let (layout, boat) = (scene.layout(), scene.boat(scene.time_s()));
        let bed = (!layout.fittings.shoals.is_empty()).then(|| {
            let (shoals, river_m) = (layout.fittings.shoals.clone(), scene.conditions().pattern.depth_m);
            self.bed.get(BedPlan { shoals, river_m, channel: scene.channel() }, Bed::new)
        });
        let mut things = moored(&surface, &zones, &boat, has_floats);
        let cut_depth_m = camera.is_cut().then(|| scene.conditions().pattern.depth_m);
        things.extend(fitted(&layout, &surface, &zones, tallest_crest_m(scene), cut_depth_m));
        // A cut has its own camera for the land, which the depth pole belongs with.
        things.retain(|thing| view != View::Elevation && (thing.shows_in_cut || !camera.is_cut()));
        let faces = view.shows_mesh().then(|| {
            let picker = || Picker::new(camera, view, sizes.canvas.y);
            let land = |_: &_| picker().land(scene.surroundings().landscape(), &surface.channel);
            FaceView {
                land: self.land_faces.get((still.clone(), view, sizes.canvas), land),
                moving: picker().moving(&things, &mesh.patches, &surface, &zones),
            }
        });
        Frame {
            blocks: Blocks {
                waves: blocks::waves(scene, &surface),
                ripples: blocks::ripples(scene, sizes),
                zones: blocks::zones(&zones, &mesh.patches.grading),
                water: blocks::water(scene, &camera, sizes, &still.world, mesh.wave_map.as_ref()),
                disturbance: disturbance::block(&surface.disturbance, &boat, bed.as_deref(), &camera, is_shaded),
            },
            things: ThingsInView::new(things, &camera, sizes, is_shaded),
            leaves: (has_floats && is_shaded && view != View::Bump).then(|| blocks::leaves(scene)),
            mist: (still.world.mist > 0.0 && is_shaded).then(|| Mist::new(scene, &camera)),
            model: settings.choice(Setting::Model),
            surroundings: scene.surroundings().clone(),
            is_fading: scene.is_fading(),
            sizes,
            view,
            camera,
            still,
            surface,
            zones,
            mesh,
            bed,
            faces,
        }
    }
}
