//! Which parts of the picture the props touch, and where each is drawn in their atlas.

use crate::camera::{Camera, Frustum};
use crate::land::position;
use crate::land::props::{POLE_AXIS, POLE_PLACE};
use glam::{Mat4, UVec2, UVec3, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Part {
    pub picture: Area,
    pub atlas: Area,
    /// Along the view, from the nearest of its props to the farthest.
    pub depth_range_m: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
        let direct = (0.25 * whole / of_floats).sqrt().clamp(1.0, 2.0);
        let image = |share: f32| (share * (whole + 4.0 * of_floats) / pixels(areas[2].size)).sqrt().min(1.0);
        let scales = [direct, direct, image(0.06), image(0.025)];
        let wanted = Self::stacked(parts, scales);
        let fitting = (size_limit as f32 - 8.0) / wanted.size.max_element() as f32;
        if fitting < 1.0 { Self::stacked(parts, scales.map(|scale| 0.99 * fitting * scale)) } else { wanted }
    }

    /// The floats side by side, over the two images. A blank border keeps
    /// filtering from reading a neighbour.
    fn stacked(parts: [Part; 4], scales: [f32; 4]) -> Self {
        let mut insets = Self { parts, size: UVec2::ZERO };
        for index in 0..4 {
            let corner = if index == 1 { insets.size.with_y(0) } else { insets.size.with_x(0) } + 1;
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
    let clip_from_world = camera.clip_from_world();
    let (frustum, eye, forward) = (Frustum::new(clip_from_world), camera.eye.as_vec3(), camera.forward().as_vec3());
    let extent_of = |centre: Vec3, reach: Vec3| {
        let mut extent = Extent::NONE;
        if frustum.touches(centre - reach, centre + reach) {
            // Its images are displaced a little.
            let (depth_m, margin_m) = ((centre - eye).dot(forward), 2.0 * reach.length());
            for corner in 0..8 {
                let signs = UVec3::new(corner & 1, corner >> 1 & 1, corner >> 2).as_vec3() * 2.0 - 1.0;
                let clip = clip_from_world * (centre + signs * reach).extend(1.0);
                let spot = clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5;
                let (low, high) = if clip.w > 1e-3 { (spot, spot) } else { (Vec2::ZERO, Vec2::ONE) };
                extent =
                    extent.with(Extent { low: low.extend(depth_m - margin_m), high: high.extend(depth_m + margin_m) });
            }
        }
        extent
    };
    let float = |index: usize, reach_m: Vec3| {
        poses.map_or(Extent::NONE, |poses| {
            extent_of(poses[index].w_axis.xyz(), poses[index].abs().transform_vector3(reach_m))
        })
    };
    let (buoy, boat) = (float(0, Vec3::new(0.41, 0.41, 1.08)), float(1, Vec3::new(2.16, 0.74, 0.62)));
    let pole = extent_of(position(POLE_PLACE, half_width_m) - 1.4 * POLE_AXIS, Vec3::new(0.5, 1.1, 2.0));
    let all = buoy.with(boat).with(pole);
    [buoy, boat, all, all].map(|extent| extent.part(size, camera.depth_range_m.x))
}

/// What something covers: of the picture in x and y, from 0 to 1, and along the view in z, in metres.
#[derive(Clone, Copy)]
struct Extent {
    low: Vec3,
    high: Vec3,
}

impl Extent {
    const NONE: Self = Self { low: Vec3::MAX, high: Vec3::ZERO };

    fn with(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn part(self, size: UVec2, near_plane_m: f32) -> Part {
        let corner = (self.low.xy() * size.as_vec2() - 1.0).as_uvec2();
        let end = (self.high.xy() * size.as_vec2() + 2.0).as_uvec2().min(size);
        let picture = if end.cmple(corner).any() { Area::default() } else { Area { corner, size: end - corner } };
        Part { picture, atlas: Area::default(), depth_range_m: Vec2::new(self.low.z.max(near_plane_m), self.high.z) }
    }
}
