//! A site from plain shapes in metres: the water's outline, its islands, and where bridges cross.

use super::{Bridge, BridgeKind, REACH_M, Site};
use glam::DVec2;

/// Points closer than this are one point.
const SAME_POINT_M: f64 = 0.01;

/// `rings` holds the outline and then the islands, each wound either way. The error says what is wrong with them.
pub fn site(mut rings: Vec<Vec<DVec2>>, downstream: DVec2, bridges: &[[DVec2; 2]]) -> Result<Site, &'static str> {
    let is_in_reach = |point: &DVec2| point.abs().cmple(DVec2::splat(REACH_M)).all();
    if !rings.iter().flatten().chain(bridges.as_flattened()).all(is_in_reach) {
        return Err("a point of the outline is too far from the origin, or is no number");
    }
    for (index, ring) in rings.iter_mut().enumerate() {
        ring.dedup_by(|one, other| one.distance(*other) < SAME_POINT_M);
        if ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) < SAME_POINT_M {
            ring.pop();
        }
        let area_m2: f64 = edges(ring).map(|[from, to]| 0.5 * from.perp_dot(to)).sum();
        if area_m2.abs() < 1.0 {
            return Err("a ring of the outline encloses nothing");
        }
        if (area_m2 > 0.0) != (index == 0) {
            ring.reverse();
        }
    }
    let is_east_of_origin =
        |[from, to]: &[DVec2; 2]| (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(*to) > 0.0) == (to.y > 0.0);
    if rings.iter().flat_map(|ring| edges(ring)).filter(is_east_of_origin).count() % 2 == 0 {
        return Err("the origin is not on the water");
    }
    if bridges.iter().any(|[right, left]| right.distance(*left) < 1.0) {
        return Err("a bridge has no length");
    }
    Ok(Site {
        shores: rings,
        downstream: downstream.try_normalize().ok_or("the flow has no direction")?,
        bridges: bridges.iter().map(|ends| Bridge { kind: BridgeKind::Road, ends: *ends }).collect(),
        most_widening_m: 0.0,
    })
}

fn edges(ring: &[DVec2]) -> impl Iterator<Item = [DVec2; 2]> {
    (0..ring.len()).map(|index| [ring[index], ring[(index + 1) % ring.len()]])
}
