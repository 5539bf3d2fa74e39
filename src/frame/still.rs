//! All that the still layer depends on, and when one drawing of it will do for another view.

use super::{daylight, shadows};
use crate::camera::{self, Camera};
use crate::river::Course;
use crate::settings::{Setting, Settings};
use crate::uniforms::World;
use glam::{Mat4, Vec2};

#[derive(Clone, Copy, PartialEq)]
pub struct Still {
    pub camera: Camera,
    pub cascades: [Camera; 2],
    pub world: World,
    /// Without perspective, the water mirrors only the sky, or is cut open.
    pub has_mirror: bool,
}

impl Still {
    pub fn new(camera: &Camera, settings: &Settings, course: Course, shadow_texels: u32) -> Self {
        let has_mirror = !camera.is_orthographic;
        let camera = if camera.is_cut() { camera::behind_cut(camera, course) } else { *camera };
        let mut world = daylight::at_hour(settings.number(Setting::Hour));
        world.mist = settings.number(Setting::Mist) as f32;
        let cascades = shadows::cascades(&camera, world.sun.as_dvec3(), shadow_texels);
        world.half_width_m = 0.5 * course.width_m as f32;
        world.shadow_from_world = cascades.map(|cascade| cascade.clip_from_world());
        world.shadow_texel_m =
            Vec2::from(cascades.map(|cascade| (cascade.window.y - cascade.window.x) / shadow_texels as f32));
        Self { camera, cascades, world, has_mirror }
    }

    /// Whether an image of this will do for `now`, once it is moved to allow for the difference. At a
    /// `tolerance` of 1, what is left over is a few pixels at the edges of the nearest things.
    pub fn serves_for(&self, now: &Self, tolerance: f64) -> bool {
        let (old, new) = (&self.camera, &now.camera);
        self.world.sun == now.world.sun
            && self.world.half_width_m == now.world.half_width_m
            && self.world.mist == now.world.mist
            && old.window == new.window
            && !new.is_orthographic
            // The near plane is in proportion to the eye's height over the ground.
            && old.eye.distance(new.eye) < tolerance * 0.16 * f64::from(new.depth_range_m.x)
            && old.forward().distance(new.forward()) < tolerance * 0.006 * f64::from(new.window.w)
    }

    /// The view up to two frames on, if the camera goes on as it has since `before` and that view serves
    /// for this one. An image of it serves on the way there as well as after, so twice as long.
    pub fn ahead(&self, before: &Self) -> Self {
        let mut ahead = *self;
        if !before.serves_for(self, 1.0) {
            return ahead;
        }
        for _ in 0..4 {
            let mut further = ahead;
            further.camera.eye += 0.5 * (self.camera.eye - before.camera.eye);
            further.camera.target += 0.5 * (self.camera.target - before.camera.target);
            if !further.serves_for(self, 1.0) {
                break;
            }
            ahead = further;
        }
        ahead
    }

    /// To this view's clip space from another's.
    pub fn clip_from(&self, other: &Self) -> Mat4 {
        (self.camera.clip_from_world().as_dmat4() * other.camera.clip_from_world().as_dmat4().inverse()).as_mat4()
    }
}
