//! The two bridges. Their spans stretch with the river.

use super::chunk::Draft;
use super::layout::{BRIDGE_X_M, LEVEE_TOP_M, WALL_FOOT_M};
use super::mesh::Paint;
use crate::uniforms::MATERIAL_CONCRETE;
use glam::{Vec3, Vec4};

const RAILWAY_X_M: f32 = -290.0;
const HALF_DECK_M: f32 = 5.0;
/// How far a bridge runs on over the land, to the top of the levee.
const APPROACH_M: f32 = 18.0;
const CONCRETE: Paint = Paint::new(0x9c978b, MATERIAL_CONCRETE);

pub fn is_under_one(x_m: f32, margin_m: f32) -> bool {
    [BRIDGE_X_M, RAILWAY_X_M].iter().any(|bridge_m| (x_m - bridge_m).abs() < HALF_DECK_M + margin_m)
}

/// `across` is ±1 at the banks and ±2 at the ends of the approaches.
fn point(x_m: f32, across: f32, z_m: f32) -> Vec4 {
    let spread = across.clamp(-1.0, 1.0);
    Vec4::new(x_m, (across - spread) * APPROACH_M, z_m, spread)
}

/// Three concrete arches under a cambered deck, with a vermilion railing and lamps.
pub fn road_bridge(draft: &mut Draft) {
    const STEPS: i32 = 96;
    let across_at = |step: i32| 4.0 * step as f32 / STEPS as f32 - 2.0;
    let deck_m = |across: f32| LEVEE_TOP_M + 0.1 + 2.3 * (1.0 - 0.25 * across * across);
    let soffit_m = |across: f32| {
        let in_span = (1.5 * (across + 1.0)).fract() * 2.0 - 1.0;
        let rise = if across.abs() < 1.0 { (1.0 - in_span * in_span).sqrt() } else { 0.0 };
        1.0 + (deck_m(across) - 1.95) * rise
    };
    let on_deck = |east_m: f32, across: f32, above_m: f32| point(BRIDGE_X_M + east_m, across, deck_m(across) + above_m);
    let under = |east_m: f32, across: f32| point(BRIDGE_X_M + east_m, across, soffit_m(across));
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
            mesh.flat(&spandrel, Vec3::X * edge_m, CONCRETE);
            let mut rail = |above_m: f32, half_width_m: f32, half_height_m: f32, paint: Paint| {
                let (start, end) = (on_deck(edge_m, from, above_m), on_deck(edge_m, to, above_m));
                mesh.bar(start, end, Vec3::X * half_width_m, Vec3::Z * half_height_m, paint);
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
        pier(draft, BRIDGE_X_M, across, 2.6);
    }
    draft.show_always();
}

/// A steel Warren truss on two piers.
pub fn railway_bridge(draft: &mut Draft) {
    const PANELS: i32 = 14;
    const DECK_M: f32 = 5.2;
    let steel = Paint::plain(0x7f9c98);
    let joint = |east_m: f32, half_panels: i32| {
        let across = half_panels as f32 / PANELS as f32 - 1.0;
        Vec4::new(RAILWAY_X_M + east_m, across * APPROACH_M, DECK_M + 6.0 * (half_panels % 2) as f32, across)
    };
    let mesh = &mut draft.mesh;
    mesh.bar(joint(0.0, 0), joint(0.0, 2 * PANELS), Vec3::X * 3.7, Vec3::Z * 0.5, steel);
    for east_m in [-3.5, 3.5] {
        mesh.bar(joint(east_m, 1), joint(east_m, 2 * PANELS - 1), Vec3::X * 0.25, Vec3::Z * 0.25, steel);
        for member in 0..2 * PANELS {
            mesh.tube(&[(joint(east_m, member), 0.22), (joint(east_m, member + 1), 0.22)], 4, steel);
        }
    }
    for top in (1..2 * PANELS).step_by(2) {
        mesh.tube(&[(joint(-3.5, top), 0.16), (joint(3.5, top), 0.16)], 4, steel);
    }
    for across in [-1.95, -0.45, 0.45, 1.95] {
        pier(draft, RAILWAY_X_M, across, DECK_M - 0.5);
    }
    draft.show_always();
}

fn pier(draft: &mut Draft, x_m: f32, across: f32, top_m: f32) {
    let (foot, top) = (point(x_m, across, WALL_FOOT_M), point(x_m, across, top_m));
    draft.mesh.bar(foot, top, Vec3::X * (HALF_DECK_M + 0.2), Vec3::Y * 0.75, CONCRETE);
    for nose_m in [-HALF_DECK_M - 0.2, HALF_DECK_M + 0.2] {
        let offset = Vec4::X * nose_m;
        draft.mesh.tube(
            &[(foot + offset, 0.75), (top + offset, 0.75), (top + offset + Vec4::Z * 0.4, 0.0)],
            10,
            CONCRETE,
        );
    }
}
