//! Which things a camera sees, and where their images and footprints are drawn.

use super::sizes::Sizes;
use crate::camera::{Camera, Frustum};
use crate::constants::THING_REACH_M;
use crate::things::Thing;
use crate::uniforms::Things;
use glam::{BVec3, UVec2, Vec2, Vec3, Vec4};

/// The footprints' square moves and grows in steps, so that their texels stay put while the things sway.
const FOOTPRINT_STEP_M: f32 = 4.0;

pub struct ThingsInView {
    /// With those just out of sight, whose shadows or images may fall within it.
    pub list: Vec<Thing>,
    /// Whether they leave shadows and images on the water.
    pub has_traces: bool,
    pub images: Option<Images>,
    pub block: Things,
}

/// The things' reflected and refracted images cover only the part of the picture that they can fall in.
#[derive(Clone, Copy)]
pub struct Images {
    /// It sees that part alone.
    pub camera: Camera,
    /// Of each, in texels.
    pub size: UVec2,
    /// That part's top left corner and its size, as shares of the picture.
    area: Vec4,
}

impl ThingsInView {
    pub fn new(mut list: Vec<Thing>, camera: &Camera, sizes: Sizes, is_water_shaded: bool) -> Self {
        let frustum = Frustum::new(camera.clip_from_world());
        let margin = THING_REACH_M * Vec3::new(1.0, 1.0, 0.0);
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        list.retain(|thing| {
            let (from, to) = with_mirror_image(thing);
            let is_near_view = frustum.touches(from - margin, to + margin);
            if is_near_view {
                (low, high) = (low.min((from - margin).truncate()), high.max((to + margin).truncate()));
            }
            is_near_view
        });
        let has_traces = is_water_shaded && !list.is_empty();
        let images = has_traces.then(|| Images::new(&list, camera, &frustum, sizes)).flatten();

        let (low, high) =
            if has_traces { (low / FOOTPRINT_STEP_M, high / FOOTPRINT_STEP_M) } else { (Vec2::ZERO, Vec2::ONE) };
        // The two images lie side by side. A mirror image winds the other way, so it is drawn left for right.
        let used = images.map_or(Vec2::ZERO, |images| images.size.as_vec2() / sizes.thing_image().as_vec2())
            * Vec2::new(0.5, 1.0);
        let block = Things {
            picture: images.map_or(Vec4::NEG_ONE, |images| images.area),
            reflected: Vec4::new(used.x, 0.0, -used.x, used.y),
            refracted: Vec4::new(0.5, 0.0, used.x, used.y),
            corner_m: FOOTPRINT_STEP_M * low.floor(),
            side_m: FOOTPRINT_STEP_M * (high.ceil() - low.floor()).max_element(),
        };
        Self { list, has_traces, images, block }
    }
}

impl Images {
    fn new(things: &[Thing], camera: &Camera, frustum: &Frustum, sizes: Sizes) -> Option<Self> {
        let (clip_from_world, eye, forward) =
            (camera.clip_from_world(), camera.eye.as_vec3(), camera.forward().as_vec3());
        // Across and down the picture, from 0 to 1, and along the view in metres.
        let (mut low, mut high) = (Vec3::MAX, Vec3::MIN);
        for (from, to) in things.iter().map(with_mirror_image).filter(|(from, to)| frustum.touches(*from, *to)) {
            for corner in 0..8 {
                let point = Vec3::select(BVec3::new(corner & 1 > 0, corner & 2 > 0, corner & 4 > 0), to, from);
                let (clip, depth_m) = (clip_from_world * point.extend(1.0), (point - eye).dot(forward));
                let spot = Vec2::new(clip.x, -clip.y) * (0.5 / clip.w) + 0.5;
                let (first, last) = if clip.w > 1e-3 { (spot, spot) } else { (Vec2::ZERO, Vec2::ONE) };
                (low, high) = (low.min(first.extend(depth_m)), high.max(last.extend(depth_m)));
            }
        }
        let [corner, end] = [low, high].map(|spot| spot.truncate().clamp(Vec2::ZERO, Vec2::ONE));
        let size = ((end - corner) * sizes.canvas.as_vec2()).as_uvec2().min(sizes.thing_image());
        // A narrow range lets 16 bits of depth do. The margin is for images that waves displace.
        let depth_range_m = Vec2::new((low.z - 1.0).max(camera.depth_range_m.x), high.z + 1.0);
        (size.min_element() > 0).then(|| Self {
            camera: Camera { depth_range_m, ..camera.cropped(corner, end) },
            size,
            area: Vec4::from((corner, end - corner)),
        })
    }
}

/// Bounds on a thing and on its image in the water that it lies in.
fn with_mirror_image(thing: &Thing) -> (Vec3, Vec3) {
    let ((low, high), level_m) = (thing.bounds(), thing.world_from_thing.translation.z);
    (low.with_z(low.z.min(2.0 * level_m - high.z)), high)
}
