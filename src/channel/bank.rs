//! A site's shores as banks that can be walked along, with what is measured at each step.

use super::segments::Segments;
use crate::site::Site;
use glam::DVec2;

/// Longer edges are divided, so that what changes along them is measured often enough.
const LONGEST_EDGE_M: f64 = 18.0;
/// Room is measured up to these distances.
const MOST_WATER_M: f64 = 400.0;
const MOST_LAND_M: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct BankPoint {
    pub point: DVec2,
    /// The unit vector from the water to the land.
    pub outward: DVec2,
    pub curvature_per_m: f64,
    /// The radius of the largest circle that touches the shore here and holds only water; then only land.
    pub water_room_m: f64,
    pub land_room_m: f64,
    /// Along the bank, from abreast of the origin.
    pub along_m: f64,
}

impl BankPoint {
    pub fn towards(&self, next: &Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + share * (to - from);
        Self {
            point: self.point + share * (next.point - self.point),
            outward: self.outward.lerp(next.outward, share).normalize_or(self.outward),
            curvature_per_m: between(self.curvature_per_m, next.curvature_per_m),
            water_room_m: between(self.water_room_m, next.water_room_m),
            land_room_m: between(self.land_room_m, next.land_room_m),
            along_m: between(self.along_m, next.along_m),
        }
    }
}

/// Half of a ring of shore. Where it passes nearest to the origin, it runs downstream.
pub struct Bank {
    /// 1 if the land is on its left, and −1 if on its right.
    pub side: f64,
    pub points: Vec<BankPoint>,
}

impl Bank {
    /// `along_m` at its two ends.
    pub fn ends_m(&self) -> [f64; 2] {
        [self.points[0].along_m, self.points[self.points.len() - 1].along_m]
    }

    /// Past either end, that end.
    pub fn at(&self, along_m: f64) -> BankPoint {
        let next = self.points.partition_point(|point| point.along_m <= along_m).clamp(1, self.points.len() - 1);
        let (from, to) = (&self.points[next - 1], &self.points[next]);
        from.towards(to, ((along_m - from.along_m) / (to.along_m - from.along_m)).clamp(0.0, 1.0))
    }
}

/// Each pair of neighbouring points, bank after bank.
pub fn edges(banks: &[Bank]) -> impl Iterator<Item = &[BankPoint]> {
    banks.iter().flat_map(|bank| bank.points.windows(2))
}

/// Their edges, moved inland by `widening_m`.
pub fn segments(banks: &[Bank], widening_m: f64) -> Segments {
    let moved = |end: &BankPoint| end.point + widening_m * end.outward;
    Segments::new(edges(banks).map(|ends| [moved(&ends[0]), moved(&ends[1])]).collect())
}

/// The left and the right half of each ring.
pub fn banks_of(site: &Site) -> Vec<Bank> {
    let mut banks: Vec<Bank> = site.shores.iter().flat_map(|ring| halves(&shaped(ring), site.downstream)).collect();
    let shore = segments(&banks, 0.0);
    for at in banks.iter_mut().flat_map(|bank| &mut bank.points) {
        at.water_room_m = room_m(&shore, at.point, -at.outward, MOST_WATER_M);
        at.land_room_m = room_m(&shore, at.point, at.outward, MOST_LAND_M);
    }
    banks
}

/// A ring's points with their directions and curvatures.
fn shaped(ring: &[DVec2]) -> Vec<BankPoint> {
    let mut points = Vec::new();
    for (index, from) in ring.iter().enumerate() {
        let edge = ring[(index + 1) % ring.len()] - from;
        let parts = (edge.length() / LONGEST_EDGE_M).ceil();
        points.extend((0..parts as u32).map(|part| from + edge * f64::from(part) / parts));
    }
    let count = points.len();
    let shape = |index: usize| {
        let point = points[index];
        let (arriving, leaving) = (point - points[(index + count - 1) % count], points[(index + 1) % count] - point);
        // The tangent of the circle through the three points leans to the shorter edge.
        let tangent = arriving / arriving.length_squared() + leaving / leaving.length_squared();
        let turn = arriving.normalize().distance(leaving.normalize());
        BankPoint {
            point,
            outward: -tangent.normalize_or(leaving.normalize()).perp(),
            curvature_per_m: 2.0 * turn / (arriving.length() + leaving.length()),
            water_room_m: 0.0,
            land_room_m: 0.0,
            along_m: 0.0,
        }
    };
    (0..count).map(shape).collect()
}

/// Cuts a ring midway between its nearest point to the left of the flow and its nearest to the right.
fn halves(ring: &[BankPoint], downstream: DVec2) -> [Bank; 2] {
    let count = ring.len();
    let nearest_facing = |side: f64| {
        let remoteness = |at: &BankPoint| {
            if side * at.outward.dot(downstream.perp()) > 0.0 { at.point.length() } else { f64::INFINITY }
        };
        (0..count).min_by(|one, other| remoteness(&ring[*one]).total_cmp(&remoteness(&ring[*other]))).unwrap_or(0)
    };
    let (left, right) = (nearest_facing(1.0), nearest_facing(-1.0));
    // The ring's own order runs down the right bank and up the left.
    let gap = (left + count - right) % count;
    let (source, mouth) = (count - (count - gap) / 2, count + gap.div_ceil(2));
    let from_right = |steps: usize| ring[(right + steps) % count];
    [
        walked(1.0, (mouth..=source + count).rev().map(from_right).collect(), &ring[left]),
        walked(-1.0, (source..=mouth).map(from_right).collect(), &ring[right]),
    ]
}

fn walked(side: f64, mut points: Vec<BankPoint>, home: &BankPoint) -> Bank {
    let mut home_m = 0.0;
    for index in 1..points.len() {
        points[index].along_m = points[index - 1].along_m + points[index - 1].point.distance(points[index].point);
        if points[index].point == home.point {
            home_m = points[index].along_m;
        }
    }
    let past_origin_m = side * home.point.perp_dot(home.outward);
    points.iter_mut().for_each(|point| point.along_m += past_origin_m - home_m);
    Bank { side, points }
}

/// Shrinks a circle that touches the shore at `point` until no shore is inside it (Ma, Bae and Choi 2012).
fn room_m(shore: &Segments, point: DVec2, inwards: DVec2, most_m: f64) -> f64 {
    /// On a bend, a touching circle always cuts a little off the next straight edge.
    const SLACK: f64 = 0.98;
    let mut radius_m = most_m;
    for _ in 0..8 {
        let centre = point + radius_m * inwards;
        let chord = shore.nearest(centre, 0).point - point;
        if centre.distance(point + chord) > SLACK * radius_m {
            break;
        }
        radius_m = 0.5 * chord.length_squared() / chord.dot(inwards);
    }
    radius_m
}
