//! The reader's drags, as new values of `eye`, `target` and `span`. They keep the eye above the
//! ground and the target by the river, so that nobody gets lost.

use super::projection::Camera;
use crate::channel::Channel;
use crate::land::ground_height_m;
use crate::settings::{Setting, Settings, Value};
use glam::{DVec2, DVec3};

const RAD_PER_PICTURE_HEIGHT: f64 = 1.6;
const ROAM_M: f64 = 1800.0;
const ROAM_INLAND_M: f64 = 30.0;
const DISTANCE_RANGE_M: [f64; 2] = [1.5, 900.0];
const HEADROOM_M: f64 = 0.6;

/// Turns about the target. `drag` is in picture heights, right and down. Without perspective, it pans.
pub fn orbit(settings: &mut Settings, channel: &Channel, camera: &Camera, drag: DVec2) {
    if camera.is_orthographic {
        return pan(settings, channel, camera, drag);
    }
    let back = camera.eye - camera.target;
    let heading = -camera.right().truncate().perp();
    let heading = DVec2::from_angle(-RAD_PER_PICTURE_HEIGHT * drag.x).rotate(heading);
    let pitch_rad = back.z.atan2(back.truncate().length());
    let pitch_rad = (pitch_rad + RAD_PER_PICTURE_HEIGHT * drag.y).clamp(-0.6, 1.5);
    let back = back.length() * (heading * pitch_rad.cos()).extend(pitch_rad.sin());
    place(settings, channel, camera.target, back);
}

pub fn pan(settings: &mut Settings, channel: &Channel, camera: &Camera, drag: DVec2) {
    let back = camera.eye - camera.target;
    let picture_height_m = f64::from(camera.pixel_size_m(back.length() as f32, 1));
    let ahead = if camera.is_cut() { DVec3::Z } else { camera.right().truncate().perp().extend(0.0) };
    let target = camera.target + picture_height_m * (drag.y * ahead - drag.x * camera.right());
    if camera.is_orthographic {
        let reach_m = 0.4 * picture_height_m;
        put_point(settings, Setting::Target, by_the_river(channel, target.with_z(target.z.clamp(-reach_m, reach_m))));
    } else {
        place(settings, channel, target, back);
    }
}

/// A `factor` above 1 moves closer.
pub fn zoom(settings: &mut Settings, channel: &Channel, camera: &Camera, factor: f64) {
    if camera.is_orthographic {
        let span_m = rounded(settings.number(Setting::Span) / factor);
        settings.put(Setting::Span, &Value::Number(span_m));
    } else {
        place(settings, channel, camera.target, (camera.eye - camera.target) / factor);
    }
}

fn place(settings: &mut Settings, channel: &Channel, target: DVec3, back: DVec3) {
    let target = by_the_river(channel, target);
    let distance_m = back.length().clamp(DISTANCE_RANGE_M[0], DISTANCE_RANGE_M[1]);
    let mut eye = target + distance_m * back.normalize_or(DVec3::Z);
    eye.z = eye.z.max(ground_height_m(channel, eye.truncate()) + HEADROOM_M);
    put_point(settings, Setting::Eye, eye);
    put_point(settings, Setting::Target, target);
}

fn by_the_river(channel: &Channel, point: DVec3) -> DVec3 {
    channel.within(ROAM_INLAND_M, point.truncate().clamp_length_max(ROAM_M)).extend(point.z.clamp(-50.0, 50.0))
}

fn put_point(settings: &mut Settings, setting: Setting, point: DVec3) {
    settings.put(setting, &Value::Point(point.to_array().map(rounded).to_vec()));
}

/// To the millimetre, which keeps a link short.
fn rounded(length_m: f64) -> f64 {
    (length_m * 1000.0).round() / 1000.0
}
