//! Which parts of the picture the props touch, and where each is drawn in their atlas.

use crate::camera::{Camera, Frustum};
use crate::land::position;
use crate::land::props::{POLE_AXIS, POLE_PLACE};
use crate::math::Limit;
use glam::{DVec3, Mat4, UVec2, Vec2, Vec3};

#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    pub picture: Area,
    pub atlas: Area,
}

#[derive(Clone, Copy, Debug)]
pub struct Insets {
    /// The buoy, the boat, all the props as reflected, and all as refracted.
    pub parts: [Part; 4],
    /// Of the atlas that holds them.
    pub size: UVec2,
}

impl Insets {
    /// No side of the atlas is longer than `size_limit`.
    pub fn new(camera: &Camera, canvas: UVec2, size_limit: u32, poses: Option<[Mat4; 2]>, half_width_m: f32) -> Self {
        let areas = areas(camera, canvas, poses, half_width_m);
        let pixels = |size: UVec2| size.as_vec2().element_product().max(1.0);
        let (whole, of_floats) = (pixels(canvas), pixels(areas[0].size) + pixels(areas[1].size));
        // Small floats get two texels a pixel, for smooth edges. Waves blur their images, which can do with less than one.
        let direct = (0.25 * whole / of_floats).sqrt().limit(1.0, 2.0);
        let image = |share: f32| (share * (whole + 4.0 * of_floats) / pixels(areas[2].size)).sqrt().min(1.0);
        let scales = [direct, direct, image(0.06), image(0.025)];
        let wanted = Self::stacked(areas, scales);
        let fitting = (size_limit as f32 - 8.0) / wanted.size.max_element() as f32;
        if fitting < 1.0 { Self::stacked(areas, scales.map(|scale| 0.99 * fitting * scale)) } else { wanted }
    }

    /// The floats side by side, over the two images. A blank border keeps filtering from reading a neighbour.
    fn stacked(areas: [Area; 4], scales: [f32; 4]) -> Self {
        let mut insets = Self { parts: Default::default(), size: UVec2::ZERO };
        for (index, picture) in areas.into_iter().enumerate() {
            let corner = if index == 1 { insets.size.with_y(0) } else { insets.size.with_x(0) } + 1;
            let size = (picture.size.as_vec2() * scales[index]).ceil().as_uvec2();
            insets.parts[index] = Part { picture, atlas: Area { corner, size } };
            insets.size = insets.size.max(corner + size + 1);
        }
        insets
    }
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: UVec2,
    pub size: UVec2,
}

/// The areas of the buoy, of the boat, and twice that of all the props: as reflected, and as refracted.
fn areas(camera: &Camera, size: UVec2, poses: Option<[Mat4; 2]>, half_width_m: f32) -> [Area; 4] {
    let floats = poses.iter().flatten().zip([Vec3::new(0.41, 0.41, 1.08), Vec3::new(2.16, 0.74, 0.62)]);
    let floats: Vec<(Vec3, Vec3)> =
        floats.map(|(pose, reach_m)| (pose.w_axis.truncate(), pose.abs().transform_vector3(reach_m))).collect();
    let pole = (position(POLE_PLACE, half_width_m) - 1.4 * POLE_AXIS, Vec3::new(0.5, 1.1, 2.0));
    let all: Vec<_> = floats.iter().copied().chain([pole]).collect();
    let one = |index: usize| floats.get(index..=index).unwrap_or(&[]);
    [one(0), one(1), &all, &all].map(|boxes| area_of(camera, size, boxes))
}

/// What boxes, each a centre and a reach, cover of the picture.
fn area_of(camera: &Camera, size: UVec2, boxes: &[(Vec3, Vec3)]) -> Area {
    let frustum = Frustum::new(camera.clip_from_world());
    let (mut low, mut high) = (Vec2::ONE, Vec2::ZERO);
    for (centre, reach) in boxes.iter().filter(|(centre, reach)| frustum.touches(centre - reach, centre + reach)) {
        for corner in 0..8 {
            let signs = DVec3::new((corner & 1).into(), (corner >> 1 & 1).into(), (corner >> 2).into()) * 2.0 - 1.0;
            (low, high) = match camera.project(centre.as_dvec3() + signs * reach.as_dvec3()) {
                Some(point) => (low.min(point.as_vec2()), high.max(point.as_vec2())),
                None => (Vec2::ZERO, Vec2::ONE),
            };
        }
    }
    let corner = (low * size.as_vec2() - 1.0).as_uvec2();
    let end = (high * size.as_vec2() + 2.0).as_uvec2().min(size);
    let is_empty = low.cmpgt(high).any() || end.cmple(corner).any();
    if is_empty { Area::default() } else { Area { corner, size: end - corner } }
}
