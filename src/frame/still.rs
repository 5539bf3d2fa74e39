//! All that the still layer depends on, and when one drawing of it will do for another view.

use super::daylight::{self, Daylight};
use super::sizes::Sizes;
use super::{blocks, shadows};
use crate::camera::{self, Camera};
use crate::channel::Channel;
use crate::revision::Revised;
use crate::scene::Scene;
use crate::settings::Setting;
use crate::uniforms::{self, World};
use glam::{Mat4, Vec2};

#[derive(PartialEq)]
pub struct StillPlan {
    camera: Camera,
    channel: Revised<Channel>,
    hour: f64,
    mist: f32,
    cascade_texels: u32,
}

#[derive(Clone)]
pub struct Still {
    pub camera: Camera,
    pub cascades: [Camera; 2],
    pub channel: Revised<Channel>,
    pub channel_block: uniforms::Channel,
    pub world: World,
    /// Without perspective, the water mirrors only the sky, or is cut open.
    pub has_mirror: bool,
}

impl StillPlan {
    pub fn new(scene: &Scene, camera: Camera, sizes: Sizes) -> Self {
        let [hour, mist] = [Setting::Hour, Setting::Mist].map(|setting| scene.settings().number(setting));
        Self { camera, channel: scene.channel(), hour, mist: mist as f32, cascade_texels: sizes.cascade() }
    }
}

impl Still {
    pub fn new(plan: &StillPlan) -> Self {
        let camera = if plan.camera.is_cut() { camera::behind_cut(&plan.camera, &plan.channel) } else { plan.camera };
        let Daylight { sun, sunlight, skylight, zenith, low_sky, horizon, horizon_to_sun, cloud_light } =
            daylight::at_hour(plan.hour);
        let cascades = shadows::cascades(&camera, sun.as_dvec3(), plan.cascade_texels);
        let texel_m = |cascade: Camera| (cascade.window.y - cascade.window.x) / plan.cascade_texels as f32;
        Self {
            camera,
            cascades,
            channel: plan.channel.clone(),
            channel_block: blocks::channel(&plan.channel),
            world: World {
                shadow_from_world: cascades.map(|cascade| cascade.clip_from_world()),
                shadow_texel_m: Vec2::from(cascades.map(texel_m)),
                mist: plan.mist,
                sun,
                sunlight,
                skylight,
                zenith,
                low_sky,
                horizon,
                horizon_to_sun,
                cloud_light,
            },
            has_mirror: !plan.camera.is_orthographic,
        }
    }

    /// Whether an image of this will do for `now`, once it is moved to allow for the difference. At a
    /// `tolerance` of 1, what is left over is a few pixels at the edges of the nearest things.
    pub fn serves_for(&self, now: &Self, tolerance: f64) -> bool {
        let (old, new) = (&self.camera, &now.camera);
        self.world.sun == now.world.sun
            && self.channel == now.channel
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
        let mut ahead = self.clone();
        if !before.serves_for(self, 1.0) {
            return ahead;
        }
        for _ in 0..4 {
            let mut further = ahead.clone();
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
