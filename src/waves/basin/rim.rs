//! The faces round the basin's own water, where the open sea comes in and the banks reflect.
//!
//! Inside the rim the solver holds the whole field. Outside it holds only what differs from the open sea, which the
//! border then soaks up. So the sea is worked out at the rim alone, as in a total-field/scattered-field source
//! (Taflove and Hagness 2005). Where a wall or a shoal hides the sea, none comes in.
//!
//! A bank is a porous screen, which sends back `reflection` of a wave that meets it squarely. It does not act on the
//! sea's waves that start from it.

use super::plan::Plan;
use crate::constants::SHADOW_RANGE_M;
use crate::layout::Wall;
use crate::math::{phasor, smooth};
use crate::waves::reflection::{distance_fade, is_out_of_reach};
use crate::waves::shelter::{mirrored, shade};
use glam::{DVec2, Vec4};
use kawanami_solver::{Face, Medium, Rim, Solver};

/// One of the open sea's waves, as the grid carries it. Phasors are complex numbers.
struct Incoming {
    wave_vector: DVec2,
    wavelength_m: f64,
    /// In radians a step.
    frequency: f64,
    /// At the basin's middle, when the clock reads 0.
    phasor_m: DVec2,
    /// The share of its height that it loses in a cell.
    loss: DVec2,
}

pub struct Inlet {
    pub rim: Rim,
    frequencies: Vec<f64>,
    /// The cells whose face towards the next column is a bank, in order.
    pub banks_ahead: Vec<usize>,
}

impl Inlet {
    pub fn new(plan: &Plan, medium: &Medium) -> Self {
        let waves = incoming(plan, plan.plot.inner.low.midpoint(plan.plot.inner.high));
        let frequencies = waves.iter().map(|wave| wave.frequency).collect();
        let mut inlet = Self { rim: Rim::default(), frequencies, banks_ahead: Vec::new() };
        for (cells, axis) in medium.rim() {
            inlet.add_face(plan, medium, &waves, cells, axis);
        }
        inlet
    }

    /// Adds the forces for the step from `step`, with the sea at `strength`.
    pub fn push(&mut self, solver: &mut Solver, step: f64, strength: f64) {
        let turns = self.frequencies.iter().map(|frequency| (strength * phasor(frequency * step)).as_vec2());
        self.rim.push(solver, &Vec::from_iter(turns));
    }

    fn add_face(&mut self, plan: &Plan, medium: &Medium, waves: &[Incoming], [index, next]: [usize; 2], axis: usize) {
        let (lattice, inner) = (&plan.plot.lattice, plan.plot.inner);
        let (inside, outside, sign) = if medium.is_inside(index) { (index, next, 1.0) } else { (next, index, -1.0) };
        let [near, far] = [inside, outside].map(|cell| lattice.centre_of(cell));
        let point = lattice.point_of(near);
        let (shore, is_bank) = (plan.channel.at(point), !plan.channel.holds(lattice.point_of(far)));
        let (outward, middle) = (lattice.turned(shore.outward), inner.low.midpoint(inner.high));
        let [weight, carry] = medium.face(index, next, axis);
        if is_bank && axis == 0 {
            self.banks_ahead.push(index);
        }
        let ratio = if is_bank { plan.reflection / (1.0 - plan.reflection).max(1e-6) } else { 0.0 };
        let resistance = 2.0 * ratio as f32 / medium.terms(inside).group_speed;
        self.rim.faces.push(Face { inside, outside, weight, resistance, flow: 0.0 });

        // Waves that come straight in are let in over a shoal too, or one that covers that side would keep all out.
        let is_front = (near - far).dot(lattice.turned(plan.travel)) > 0.5 && !is_bank;
        let way_back = [point, point - SHADOW_RANGE_M * plan.travel];
        let is_refracted = !is_front && plan.fittings.shoals.iter().any(|shoal| shoal.is_crossed_by(way_back));
        let exposure = if is_refracted { 0.0 } else { plan.exposure(point) };
        let echoes = echoes(plan, point);
        let (weight, carry) = (f64::from(weight), if is_bank { 0.0 } else { sign * f64::from(carry) });
        self.rim.pushes.extend(waves.iter().map(|wave| {
            if exposure == 0.0 {
                return [Vec4::ZERO; 2];
            }
            let facing = wave.wave_vector.normalize().dot(outward);
            let has_image = !is_bank && facing > 0.0 && !is_out_of_reach(&shore, wave.wavelength_m);
            let [inner_m, outer_m] = [near, far].map(|place| {
                let mut sum_m = wave.at(place - middle);
                if has_image {
                    let to_shore = shore.distance_m / lattice.cell_m - outward.dot(place - near);
                    let strength = plan.reflection * smooth(4.0 * facing) * distance_fade(&shore, wave.wavelength_m);
                    sum_m += strength * wave.at(place + 2.0 * to_shore * outward - middle);
                }
                for (wall, strength) in &echoes {
                    sum_m += strength * wave.at(lattice.cells_of(mirrored(lattice.point_of(place), *wall)) - middle);
                }
                exposure * sum_m
            });
            // What the current carries goes with δ, which is −2i sin ω times the height.
            let carried = |height_m: DVec2| 2.0 * carry * wave.frequency.sin() * height_m.perp();
            let inwards = weight * outer_m + carried(outer_m);
            let outwards = -weight * inner_m + carried(inner_m);
            let across = if facing > 0.0 { outer_m } else { inner_m };
            [0, 1].map(|part| Vec4::new(inwards[part] as f32, outwards[part] as f32, across[part] as f32, 0.0))
        }));
    }
}

/// The walls that send the sea back to a point from where they run on through an absorbing bank, and how strongly.
/// Without that, the end of a long wall's echo would spread into the basin.
fn echoes(plan: &Plan, point: DVec2) -> Vec<([DVec2; 2], f64)> {
    let running_on = plan.shelter.iter().zip(&plan.fittings.walls).filter(|(_, wall)| wall.meets_bank != [false; 2]);
    let echo = |(ends, wall): (&[DVec2; 2], &Wall)| {
        let back = -plan.travel.reflect(wall.direction().perp());
        let share = shade(*ends, point, back, SHADOW_RANGE_M, plan.main_wave.wavelength_m());
        (share > 0.0).then(|| (*ends, share * (1.0 - plan.reflection).powi(2)))
    };
    running_on.filter_map(echo).collect()
}

impl Incoming {
    /// At so many cells from the middle.
    fn at(&self, offset: DVec2) -> DVec2 {
        // The loss is so small that a straight line stands for its exponential.
        self.phasor_m.rotate(phasor(self.wave_vector.dot(offset))) * (1.0 - self.loss.dot(offset))
    }
}

/// Each is in phase with the open sea at `middle`, and has its full height there.
fn incoming(plan: &Plan, middle: DVec2) -> Vec<Incoming> {
    let (lattice, equation) = (&plan.plot.lattice, &plan.equation);
    let terms = equation.terms(plan.depth_m);
    let wave = |(component, amplitude_m): &(crate::waves::Component, f64)| {
        let (travel, own) = (lattice.turned(component.travel), &component.wave);
        let carried = own.wavenumber_rad_per_m * lattice.cell_m * terms.current * travel.x;
        let frequency = own.frequency_rad_per_s * equation.step_s + carried;
        let phase_rad = component.phase_rad + component.wave_vector().dot(lattice.point_of(middle));
        Incoming {
            wave_vector: terms.wavenumber_of(frequency, travel) * travel,
            wavelength_m: own.wavelength_m(),
            frequency,
            phasor_m: amplitude_m * phasor(phase_rad),
            loss: equation.loss() / terms.group_speed * travel,
        }
    };
    plan.sea.iter().map(wave).collect()
}
