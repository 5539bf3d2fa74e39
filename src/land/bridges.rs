//! Bridges. Their spans stretch with the river.

use super::chunk::Draft;
use super::terrain::{LEVEE_TOP_M, WALL_FOOT_M};
use crate::constants::MATERIAL_CONCRETE;
use crate::mesh::{Paint, Place};
use crate::site::{Bridge, BridgeKind};
use glam::{Vec2, Vec3};

const HALF_DECK_M: f32 = 5.0;
/// How far a bridge runs on over the land, to the top of the levee.
const APPROACH_M: f32 = 18.0;
const CONCRETE: Paint = Paint::new(0x9c978b, MATERIAL_CONCRETE);

/// Whether a point is within `margin_m` of the deck of one, or of the road that leads to it.
pub fn is_under_one(bridges: &[Bridge], point: Vec3, margin_m: f32) -> bool {
    bridges.iter().map(Span::of).any(|span| {
        let offset = point - span.middle;
        offset.dot(span.downstream).abs() < HALF_DECK_M + margin_m
            && offset.dot(span.leftwards).abs() < span.half_m + 2.0 * APPROACH_M
    })
}

pub fn build(draft: &mut Draft, bridge: &Bridge) {
    match bridge.kind {
        BridgeKind::Road => road_bridge(draft, &Span::of(bridge)),
        BridgeKind::Railway => railway_bridge(draft, &Span::of(bridge)),
    }
    draft.show_always();
}

/// A bridge's own axes.
struct Span {
    middle: Vec3,
    downstream: Vec3,
    leftwards: Vec3,
    half_m: f32,
}

impl Span {
    fn of(bridge: &Bridge) -> Self {
        let leftwards = bridge.leftwards().as_vec2();
        Self {
            middle: bridge.middle().as_vec2().extend(0.0),
            downstream: Vec2::NEG_Y.rotate(leftwards).extend(0.0),
            leftwards: leftwards.extend(0.0),
            half_m: 0.5 * bridge.span_m() as f32,
        }
    }

    /// `across` is ±1 at the banks and ±2 at the ends of the approaches.
    fn place(&self, downstream_m: f32, across: f32, z_m: f32) -> Place {
        let spread = across.clamp(-1.0, 1.0);
        let left_m = spread * self.half_m + (across - spread) * APPROACH_M;
        let point = self.middle + downstream_m * self.downstream + left_m * self.leftwards;
        Place::new(point.with_z(z_m), spread * self.leftwards.truncate())
    }
}

/// Three concrete arches under a cambered deck, with a vermilion railing and lamps.
fn road_bridge(draft: &mut Draft, span: &Span) {
    const STEPS: i32 = 96;
    let across_at = |step: i32| 4.0 * step as f32 / STEPS as f32 - 2.0;
    let deck_m = |across: f32| LEVEE_TOP_M + 0.1 + 2.3 * (1.0 - 0.25 * across * across);
    let soffit_m = |across: f32| {
        let in_span = (1.5 * (across + 1.0)).fract() * 2.0 - 1.0;
        let rise = if across.abs() < 1.0 { (1.0 - in_span * in_span).sqrt() } else { 0.0 };
        1.0 + (deck_m(across) - 1.95) * rise
    };
    let on_deck =
        |downstream_m: f32, across: f32, above_m: f32| span.place(downstream_m, across, deck_m(across) + above_m);
    let under = |downstream_m: f32, across: f32| span.place(downstream_m, across, soffit_m(across));
    let (mesh, vermilion) = (&mut draft.mesh, Paint::plain(0x9c3d2b));

    for step in 0..STEPS {
        let (from, to) = (across_at(step), across_at(step + 1));
        let road = [(-1.0, from), (1.0, from), (1.0, to), (-1.0, to)];
        mesh.flat(
            &road.map(|(sign, across)| on_deck(sign * HALF_DECK_M, across, 0.0)),
            Vec3::Z,
            Paint::plain(0x6c6b69),
        );
        mesh.flat(&road.map(|(sign, across)| under(sign * HALF_DECK_M, across)), Vec3::NEG_Z, CONCRETE.shaded(0.8));
        for edge_m in [-HALF_DECK_M, HALF_DECK_M] {
            let spandrel =
                [under(edge_m, from), under(edge_m, to), on_deck(edge_m, to, 0.0), on_deck(edge_m, from, 0.0)];
            mesh.flat(&spandrel, span.downstream * edge_m, CONCRETE);
            let mut rail = |above_m: f32, half_width_m: f32, half_height_m: f32, paint: Paint| {
                let (start, end) = (on_deck(edge_m, from, above_m), on_deck(edge_m, to, above_m));
                mesh.bar(start, end, span.downstream * half_width_m, Vec3::Z * half_height_m, paint);
            };
            rail(0.0, 0.4, 0.16, Paint::plain(0xaaa69b));
            rail(1.15, 0.07, 0.06, vermilion);
            rail(0.75, 0.04, 0.035, vermilion);
            rail(0.4, 0.04, 0.035, vermilion);
            mesh.tube(&[(on_deck(edge_m, from, 0.0), 0.07), (on_deck(edge_m, from, 1.15), 0.07)], 4, vermilion);
            if step % 16 == 8 {
                let lamp = |above_m: f32, radius_m: f32| (on_deck(edge_m, from, above_m), radius_m);
                mesh.tube(&[lamp(0.0, 0.11), lamp(4.2, 0.06)], 5, Paint::plain(0x4a4d4c));
                mesh.tube(&[lamp(4.2, 0.1), lamp(4.7, 0.24), lamp(4.9, 0.0)], 6, Paint::plain(0xd8d5c8));
            }
        }
    }
    for across in [-1.0 / 3.0, 1.0 / 3.0] {
        pier(draft, span, across, 2.6);
    }
}

/// A steel Warren truss on two piers.
fn railway_bridge(draft: &mut Draft, span: &Span) {
    const PANELS: i32 = 14;
    const DECK_M: f32 = 5.2;
    let steel = Paint::plain(0x7f9c98);
    let joint = |downstream_m: f32, half_panels: i32| {
        let across = half_panels as f32 / PANELS as f32 - 1.0;
        span.place(downstream_m, across, DECK_M + 6.0 * (half_panels % 2) as f32) + across * APPROACH_M * span.leftwards
    };
    let mesh = &mut draft.mesh;
    mesh.bar(joint(0.0, 0), joint(0.0, 2 * PANELS), span.downstream * 3.7, Vec3::Z * 0.5, steel);
    for downstream_m in [-3.5, 3.5] {
        mesh.bar(
            joint(downstream_m, 1),
            joint(downstream_m, 2 * PANELS - 1),
            span.downstream * 0.25,
            Vec3::Z * 0.25,
            steel,
        );
        for member in 0..2 * PANELS {
            mesh.tube(&[(joint(downstream_m, member), 0.22), (joint(downstream_m, member + 1), 0.22)], 4, steel);
        }
    }
    for top in (1..2 * PANELS).step_by(2) {
        mesh.tube(&[(joint(-3.5, top), 0.16), (joint(3.5, top), 0.16)], 4, steel);
    }
    for across in [-1.95, -0.45, 0.45, 1.95] {
        pier(draft, span, across, DECK_M - 0.5);
    }
}

fn pier(draft: &mut Draft, span: &Span, across: f32, top_m: f32) {
    let (foot, top) = (span.place(0.0, across, WALL_FOOT_M), span.place(0.0, across, top_m));
    draft.mesh.bar(foot, top, span.downstream * (HALF_DECK_M + 0.2), span.leftwards * 0.75, CONCRETE);
    for nose_m in [-HALF_DECK_M - 0.2, HALF_DECK_M + 0.2] {
        let offset = span.downstream * nose_m;
        draft.mesh.tube(
            &[(foot + offset, 0.75), (top + offset, 0.75), (top + offset + Vec3::Z * 0.4, 0.0)],
            10,
            CONCRETE,
        );
    }
}
