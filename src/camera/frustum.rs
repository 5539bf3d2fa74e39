//! Which boxes a camera can see.

use glam::{Mat4, Vec3, Vec4};

#[derive(Clone, Copy, Debug)]
pub struct Frustum([Vec4; 5]);

impl Frustum {
    /// The planes of Gribb and Hartmann (2001), less the far one, which nothing reaches.
    pub fn new(clip_from_world: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        Self([w + x, w - x, w + y, w - y, z])
    }

    pub fn touches(&self, low: Vec3, high: Vec3) -> bool {
        for plane in &self.0 {
            let farthest = |normal: f32, low: f32, high: f32| normal * if normal > 0.0 { high } else { low };
            let reach =
                farthest(plane.x, low.x, high.x) + farthest(plane.y, low.y, high.y) + farthest(plane.z, low.z, high.z);
            if reach + plane.w < 0.0 {
                return false;
            }
        }
        low.x <= high.x
    }
}
