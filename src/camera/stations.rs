//! Where each named camera stands.

use super::projection::Camera;
use crate::channel::{Channel, Reach};
use crate::land::ground_height_m;
use crate::settings::{Setting, Settings, Station};
use glam::{DVec2, DVec3, Vec2, Vec4};
use std::f64::consts::TAU;

/// The `top` camera's height over the water, and the `side` camera's distance from its cut.
const TOP_HEIGHT_M: f64 = 1500.0;
const CUT_DISTANCE_M: f64 = 12.0;
const FAR_PLANE_M: f32 = 20_000.0;
const TOUR_PERIOD_S: f64 = 150.0;

/// Whether the camera that these settings give moves with the clock.
pub fn follows_the_clock(settings: &Settings) -> bool {
    settings.choice::<Station>(Setting::Camera) == Station::Tour
}

/// `aspect` is width over height. The `side` camera's cut runs along `cut_direction`.
pub fn from_settings(settings: &Settings, channel: &Channel, cut_direction: DVec2, time_s: f64, aspect: f64) -> Camera {
    let station = settings.choice(Setting::Camera);
    let (own_eye, own_target) = stand(station, channel, time_s);
    let target = settings.point(Setting::Target).unwrap_or(own_target);
    let window = |half_height: f64| Vec4::new(-aspect as f32, aspect as f32, -1.0, 1.0) * half_height as f32;

    if matches!(station, Station::Top | Station::Side) {
        let (eye, target) = match station {
            Station::Top => (target.with_z(TOP_HEIGHT_M), target.with_z(0.0)),
            _ => (target - CUT_DISTANCE_M * cut_direction.perp().extend(0.0), target),
        };
        let window = window(0.5 * settings.number(Setting::Span) / aspect);
        return Camera {
            eye,
            target,
            is_orthographic: true,
            window,
            depth_range_m: Vec2::new(0.0, TOP_HEIGHT_M as f32 + 100.0),
        };
    }

    let mut eye = settings.point(Setting::Eye).unwrap_or(own_eye);
    let ground_m = ground_height_m(channel, eye.truncate());
    eye.z = eye.z.max(ground_m + 0.2);
    let half_height = (0.5 * settings.number(Setting::Fov).to_radians()).tan();
    // As far out as is safe: that is what keeps distant surfaces apart in the depth buffer.
    let near_plane_m = (0.12 * (eye.z - ground_m)).clamp(0.05, 40.0) as f32;
    Camera {
        eye,
        target,
        is_orthographic: false,
        window: window(half_height),
        depth_range_m: Vec2::new(near_plane_m, FAR_PLANE_M),
    }
}

/// The camera for the landscape behind a cut. It has perspective, and its horizon on the still level.
pub fn behind_cut(cut: &Camera, channel: &Channel) -> Camera {
    let spot = cut.target.truncate();
    let eye = spot.extend(ground_height_m(channel, spot) + 0.5);
    let level_m = cut.target.z as f32;
    let window = (cut.window + Vec4::new(0.0, 0.0, level_m, level_m)) * 0.7 / cut.window.y;
    Camera {
        eye,
        target: eye + cut.forward(),
        is_orthographic: false,
        window,
        depth_range_m: Vec2::new(0.4, FAR_PLANE_M),
    }
}

/// The eye and the point that it looks at. Offsets are metres downstream, to the left and up.
fn stand(station: Station, channel: &Channel, time_s: f64) -> (DVec3, DVec3) {
    let placed = |reach: Reach, offset: DVec3| reach.point(offset.truncate()).extend(offset.z);
    let looking = |reach: Reach, eye: DVec3, gaze: DVec3| (placed(reach, eye), placed(reach, eye + gaze));
    match station {
        Station::Bank => {
            let reach = channel.reach_at(-18.0);
            let left_m = 0.5 * reach.width_m - (0.15 * reach.width_m).min(9.0);
            looking(reach, DVec3::new(0.0, left_m, 4.0), DVec3::new(44.0, -5.0, -4.0))
        }
        Station::Bridge => {
            let reach = under_first_bridge(channel).unwrap_or_else(|| channel.reach_at(100.0));
            looking(reach, DVec3::new(-7.0, -0.1 * reach.width_m, 9.0), DVec3::new(-56.0, 6.0, -9.0))
        }
        Station::Low => looking(channel.reach_at(-3.0), DVec3::new(0.0, -1.5, 1.0), DVec3::new(22.0, 3.0, -1.0)),
        Station::Aerial => {
            let eye = DVec3::new(-130.0, -55.0, 62.0) * (1.0 + channel.home.width_m / 300.0);
            (placed(channel.home, eye), placed(channel.home, 60.0 * DVec3::X))
        }
        Station::Top | Station::Side => (DVec3::ZERO, DVec3::ZERO),
        Station::Tour => {
            // A slow loop over the home reach, rising and falling, and looking mostly downstream.
            let angle = TAU * time_s / TOUR_PERIOD_S;
            let reach = channel.reach_at(-25.0 + 60.0 * angle.sin());
            let left_m = 0.275 * reach.width_m.min(120.0) * (angle + 0.8).cos();
            let eye = DVec3::new(0.0, left_m, 4.0 + 1.8 * (2.0 * angle).sin());
            looking(reach, eye, (50.0 * DVec2::from_angle(-0.4 * (angle + 1.2).cos())).extend(-eye.z))
        }
    }
}

fn under_first_bridge(channel: &Channel) -> Option<Reach> {
    let bridge = channel.shoreline.site.bridges.first()?;
    let width_m = bridge.span_m() + 2.0 * channel.widening_m;
    Some(Reach { centre: bridge.middle(), downstream: -bridge.leftwards().perp(), width_m })
}
