//! A canalised river at the edge of a Japanese city. It flows east, straight at first and then in gentle bends.

use super::{Bridge, BridgeKind, Site};
use crate::math::fraction;
use glam::DVec2;

const HALF_WIDTH_M: f64 = 30.0;
const WIDEST_HALF_WIDTH_M: f64 = 150.0;
/// To either side of the origin.
const STRAIGHT_M: f64 = 400.0;
const END_M: f64 = 4800.0;
const BEND_SWING_M: f64 = 150.0;
const BEND_LENGTH_M: f64 = 2800.0;
/// On the sharpest bend, a chord of this length strays 8 cm from the bank.
const STEP_M: f64 = 16.0;

pub fn site() -> Site {
    let steps = (END_M / STEP_M) as i32;
    let mut shore = Vec::new();
    // East along the south bank and back along the north one, with a blunt point at each end.
    for way in [1.0, -1.0] {
        for x_m in (-steps..=steps).map(|step| way * f64::from(step) * STEP_M) {
            shore.push(centre(x_m) - way * HALF_WIDTH_M * heading(x_m).perp());
        }
        shore.push(centre(way * END_M) + way * HALF_WIDTH_M * heading(way * END_M));
    }
    let bridge = |kind, x_m| Bridge { kind, ends: [DVec2::new(x_m, -HALF_WIDTH_M), DVec2::new(x_m, HALF_WIDTH_M)] };
    Site {
        shores: vec![shore],
        downstream: DVec2::X,
        bridges: vec![bridge(BridgeKind::Road, 108.0), bridge(BridgeKind::Railway, -290.0)],
        most_widening_m: WIDEST_HALF_WIDTH_M - HALF_WIDTH_M,
    }
}

/// The bends are the cube of a wave, which leaves the straight reach with no jump in curvature.
fn centre(x_m: f64) -> DVec2 {
    let cycles = (x_m - x_m.clamp(-STRAIGHT_M, STRAIGHT_M)) / BEND_LENGTH_M;
    let zigzag = 1.0 - (4.0 * fraction(cycles + 0.25) - 2.0).abs();
    let wave = 0.5 * zigzag * (3.0 - zigzag * zigzag);
    DVec2::new(x_m, BEND_SWING_M * wave * wave * wave)
}

fn heading(x_m: f64) -> DVec2 {
    (centre(x_m + 0.5) - centre(x_m - 0.5)).normalize()
}
