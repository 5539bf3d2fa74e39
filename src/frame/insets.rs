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
    /// Along the view, from the nearest of its props to the farthest.
    pub depth_range_m: Vec2,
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
        let parts = parts(camera, canvas, poses, half_width_m);
        let areas = parts.map(|part| part.picture);
        let pixels = |size: UVec2| size.as_vec2().element_product().max(1.0);
        let (whole, of_floats) = (pixels(canvas), pixels(areas[0].size) + pixels(areas[1].size));
        // Small floats get two texels a pixel, for smooth edges. Waves blur their images, which can do with less than one.
        let direct = (0.25 * whole / of_floats).sqrt().limit(1.0, 2.0);
        let image = |share: f32| (share * (whole + 4.0 * of_floats) / pixels(areas[2].size)).sqrt().min(1.0);
        let scales = [direct, direct, image(0.06), image(0.025)];
        let wanted = Self::stacked(parts, scales);
        let fitting = (size_limit as f32 - 8.0) / wanted.size.max_element() as f32;
        if fitting < 1.0 { Self::stacked(parts, scales.map(|scale| 0.99 * fitting * scale)) } else { wanted }
    }

    /// The floats and the refracted image side by side, over the reflected one. A blank border keeps
    /// filtering from reading a neighbour.
    fn stacked(parts: [Part; 4], scales: [f32; 4]) -> Self {
        let mut insets = Self { parts, size: UVec2::ZERO };
        for index in [0, 1, 3, 2] {
            let corner = if index == 2 { insets.size.with_x(0) } else { insets.size.with_y(0) } + 1;
            let size = (parts[index].picture.size.as_vec2() * scales[index]).ceil().as_uvec2();
            insets.parts[index].atlas = Area { corner, size };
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

/// The parts, not yet placed in the atlas.
fn parts(camera: &Camera, size: UVec2, poses: Option<[Mat4; 2]>, half_width_m: f32) -> [Part; 4] {
    let floats = poses.iter().flatten().zip([Vec3::new(0.41, 0.41, 1.08), Vec3::new(2.16, 0.74, 0.62)]);
    let floats: Vec<(Vec3, Vec3)> =
        floats.map(|(pose, reach_m)| (pose.w_axis.truncate(), pose.abs().transform_vector3(reach_m))).collect();
    let pole = (position(POLE_PLACE, half_width_m) - 1.4 * POLE_AXIS, Vec3::new(0.5, 1.1, 2.0));
    let all: Vec<_> = floats.iter().copied().chain([pole]).collect();
    let one = |index: usize| floats.get(index..=index).unwrap_or(&[]);
    [one(0), one(1), &all, &all].map(|boxes| part_of(camera, size, boxes))
}

/// What boxes, each a centre and a reach, cover of the picture.
fn part_of(camera: &Camera, size: UVec2, boxes: &[(Vec3, Vec3)]) -> Part {
    let frustum = Frustum::new(camera.clip_from_world());
    let (mut low, mut high, mut near_m, mut far_m) = (Vec2::ONE, Vec2::ZERO, f32::MAX, 0f32);
    for (centre, reach) in boxes.iter().filter(|(centre, reach)| frustum.touches(centre - reach, centre + reach)) {
        let depth_m = (centre.as_dvec3() - camera.eye).dot(camera.forward()) as f32;
        (near_m, far_m) = (near_m.min(depth_m - 2.0 * reach.length()), far_m.max(depth_m + 2.0 * reach.length()));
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
    let picture = if is_empty { Area::default() } else { Area { corner, size: end - corner } };
    Part { picture, atlas: Area::default(), depth_range_m: Vec2::new(near_m.max(camera.depth_range_m.x), far_m) }
}
