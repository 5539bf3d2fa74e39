//! The faces round the basin's own water. Waves are fed in through each, and it may be a porous screen.

use crate::stepper::Solver;
use glam::{Vec2, Vec4};

pub struct Face {
    pub inside: usize,
    pub outside: usize,
    pub weight: f32,
    /// The screen's, and what has flowed through it.
    pub resistance: f32,
    pub flow: f32,
}

#[derive(Default)]
pub struct Rim {
    pub faces: Vec<Face>,
    /// For each face and each wave: the real and imaginary parts of its force on the inner cell, its force on the
    /// outer one, and what it adds to the difference across the screen.
    pub pushes: Vec<[Vec4; 2]>,
}

impl Rim {
    /// Adds the forces for one step. `turns` has each wave's phasor.
    pub fn push(&mut self, solver: &mut Solver, turns: &[Vec2]) {
        for (number, face) in self.faces.iter_mut().enumerate() {
            let pushes = self.pushes[number * turns.len()..].iter().zip(turns);
            let sea = pushes.fold(Vec4::ZERO, |sum, (push, turn)| sum + (push[0] * turn.x + push[1] * turn.y));
            let unhindered = face.weight * (solver.now[face.outside] - solver.now[face.inside] + sea.z);
            let drag = face.weight * face.resistance;
            let gain = (unhindered - drag * face.flow) / (1.0 + 0.5 * drag);
            // With no resistance the flow does nothing, and would only gather rounding.
            face.flow += if drag > 0.0 { gain } else { 0.0 };
            solver.forces[face.inside] += sea.x + gain - unhindered;
            solver.forces[face.outside] += sea.y - gain + unhindered;
        }
    }

    /// Carries on from another's flows, if it has the same faces.
    pub fn take_over(&mut self, other: &Self) {
        if self.faces.len() == other.faces.len() {
            self.faces.iter_mut().zip(&other.faces).for_each(|(own, other)| own.flow = other.flow);
        }
    }
}
