//! A thin, straight wall.

use crate::channel::Channel;
use crate::settings::Problem;
use glam::DVec2;

const SHORTEST_M: f64 = 0.01;
/// An end that is this near to a bank or to another wall is joined to it.
const JOINT_M: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    /// Of its part in the water.
    pub ends: [DVec2; 2],
    pub meets_bank: [bool; 2],
}

impl Wall {
    pub fn new([from, to]: [DVec2; 2], channel: &Channel) -> Result<Self, Problem> {
        if from.distance(to) < SHORTEST_M {
            return Err(Problem::NoLength);
        }
        let ends = first_water(from, to, channel).zip(first_water(to, from, channel)).map(<[DVec2; 2]>::from);
        let ends = ends.filter(|[from, to]| from.distance(*to) >= SHORTEST_M).ok_or(Problem::OnLand)?;
        let meets_bank = ends.map(|end| channel.at(end).distance_m <= JOINT_M);
        Ok(Self { ends, meets_bank })
    }

    /// The unit vector from its first end to its second.
    pub fn direction(&self) -> DVec2 {
        (self.ends[1] - self.ends[0]).normalize()
    }

    /// Its ends, each moved out by so much.
    pub fn lengthened(&self, by_m: [f64; 2]) -> [DVec2; 2] {
        [self.ends[0] - by_m[0] * self.direction(), self.ends[1] + by_m[1] * self.direction()]
    }

    /// The same, for the ends that meet a bank alone.
    pub fn run_on(&self, by_m: f64) -> [DVec2; 2] {
        self.lengthened(self.meets_bank.map(|meets| if meets { by_m } else { 0.0 }))
    }

    pub fn touches(&self, point: DVec2) -> bool {
        nearest_on(self.ends, point).distance(point) <= JOINT_M
    }
}

/// The point of a segment that is nearest to `point`.
pub fn nearest_on([from, to]: [DVec2; 2], point: DVec2) -> DVec2 {
    from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0))
}

/// On the way from one point to another. No water is nearer than the shore, so each stride is that long.
fn first_water(from: DVec2, to: DVec2, channel: &Channel) -> Option<DVec2> {
    const MOST_STRIDES: usize = 200;
    let mut point = from;
    for _ in 0..MOST_STRIDES {
        let inland_m = -channel.at(point).distance_m;
        if inland_m < 0.1 * JOINT_M {
            return Some(point);
        }
        if inland_m > point.distance(to) {
            break;
        }
        point = point.move_towards(to, inland_m);
    }
    None
}
