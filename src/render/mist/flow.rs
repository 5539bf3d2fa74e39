//! Steps the mist's fluid simulation, and lights it.

use super::steps::{Steps, step};
use crate::constants::{MIST_CELL_M, MIST_LEVELS, MIST_SIDE};
use crate::frame::Mist;
use crate::render::gpu::Gpu;
use crate::render::recipe::{Recipe, programs};
use crate::render::target::{Target, WIDE};
use crate::uniforms::Binding;
use glam::{UVec2, Vec2};

const STEP_S: f64 = 0.0625;
/// A slower machine drops steps, and does not fall further behind.
const MOST_STEPS: f64 = 4.0;
/// A new simulation first runs this many long steps, so that there are wisps in the first frame.
const WARM_UP: (u32, f32) = (14, 0.45);
/// Mist that is turned on in a running picture takes only so many of them in each frame.
const GENTLE_STEPS: u32 = 2;
/// Each step starts from the last one's pressure, so a few are enough. Odd, so that the last writes `pressure`.
const JACOBI_ROUNDS: usize = 7;

pub static SHIFT: Recipe = step(&programs::MIST_FLOW, "shift", &[WIDE]);
pub static ADVECT: Recipe = step(&programs::MIST_FLOW, "advect", &[WIDE]);
pub static CURL: Recipe = step(&programs::MIST_FLOW, "curl", &[WIDE]);
pub static CONFINE: Recipe = step(&programs::MIST_FLOW, "confine", &[WIDE]);
pub static DIVERGENCE: Recipe = step(&programs::MIST_FLOW, "divergence", &[WIDE]);
pub static JACOBI: Recipe = step(&programs::MIST_FLOW, "jacobi", &[WIDE]);
pub static PROJECT: Recipe = step(&programs::MIST_FLOW, "project", &[WIDE]);
pub static SHADOW: Recipe = step(&programs::MIST_SHADE, "shadow", &[WIDE]);
pub static PACK: Recipe = step(&programs::MIST_SHADE, "pack", &[WIDE, WIDE]);

/// What a frame has done to the simulation.
pub struct Progress {
    pub has_moved: bool,
    pub is_warm_up: bool,
    pub step_s: f32,
    pub since_step_s: f32,
    pub corner_m: Vec2,
    pub shift_cells: Vec2,
}

pub struct Flow {
    /// Velocity and density.
    pub state: Target,
    /// What the march reads.
    pub stack: Target,
    pub light: Target,
    next: Target,
    pressure: Target,
    scratch: Target,
    corner_cells: Vec2,
    /// The clock at the last step.
    time_s: f64,
    /// The steps of the warm-up that are still to come, and how many of them a frame may take.
    warm_up_steps: u32,
    warm_up_pace: u32,
}

impl Flow {
    pub fn new(gpu: &Gpu, starts_gently: bool) -> Self {
        let [state, stack, light, next, pressure, scratch] =
            std::array::from_fn(|_| Target::new(gpu, UVec2::new(MIST_SIDE, MIST_SIDE * MIST_LEVELS), WIDE));
        let warm_up_pace = if starts_gently { GENTLE_STEPS } else { WARM_UP.0 };
        Self {
            state,
            stack,
            light,
            next,
            pressure,
            scratch,
            corner_cells: Vec2::ZERO,
            time_s: 0.0,
            warm_up_steps: 0,
            warm_up_pace,
        }
    }

    pub fn is_warming_up(&self) -> bool {
        self.warm_up_steps > 0
    }

    /// Brings the simulation up to the clock, or with no `before`, starts it.
    pub fn advance(&mut self, steps: &mut Steps, now: &Mist, before: Option<&Mist>) -> Progress {
        if before.is_none() {
            // Only the first start is gentle: one that is cut short may be cut short again.
            if self.is_warming_up() {
                self.warm_up_pace = WARM_UP.0;
            }
            self.warm_up_steps = WARM_UP.0;
        }
        let is_warm_up = self.is_warming_up();
        let count = if is_warm_up { self.warm_up(now) } else { self.catch_up(now) };
        let mut shift_cells = Vec2::ZERO;
        // While the clock runs, the grid waits for the next step to move.
        if count > 0 || before.is_some_and(|before| before.time_s == now.time_s) {
            let moved = now.corner_cells - std::mem::replace(&mut self.corner_cells, now.corner_cells);
            shift_cells = if before.is_some() { moved } else { Vec2::splat(MIST_SIDE as f32) };
        }
        if shift_cells != Vec2::ZERO {
            steps.run(&SHIFT, &[(Binding::Flow, &self.state)], &[&self.next]);
            std::mem::swap(&mut self.state, &mut self.next);
        }
        (0..count).for_each(|_| self.step(steps));
        Progress {
            has_moved: shift_cells != Vec2::ZERO || count > 0,
            is_warm_up,
            step_s: if is_warm_up { WARM_UP.1 } else { STEP_S as f32 },
            since_step_s: (now.time_s - self.time_s) as f32,
            corner_m: self.corner_cells * MIST_CELL_M,
            shift_cells,
        }
    }

    pub fn shade(&self, steps: &mut Steps) {
        steps.run(&SHADOW, &[(Binding::Flow, &self.state)], &[&self.scratch]);
        steps.run(&PACK, &[(Binding::ShadowVolume, &self.scratch)], &[&self.stack, &self.light]);
    }

    /// How many steps of the warm-up this frame takes.
    fn warm_up(&mut self, now: &Mist) -> u32 {
        let count = self.warm_up_steps.min(self.warm_up_pace);
        (self.warm_up_steps, self.time_s) = (self.warm_up_steps - count, now.time_s);
        if !self.is_warming_up() {
            self.warm_up_pace = WARM_UP.0;
        }
        count
    }

    /// How many steps this frame takes, to keep up with the clock.
    fn catch_up(&mut self, now: &Mist) -> u32 {
        let due = ((now.time_s - self.time_s) / STEP_S + 1e-6).floor();
        self.time_s += due * STEP_S;
        due.min(MOST_STEPS) as u32
    }

    fn step(&mut self, steps: &mut Steps) {
        let Self { state, next, pressure, scratch, .. } = self;
        let mut run = |recipe, flow: &Target, aside: &Target, to: &Target| {
            steps.run(recipe, &[(Binding::Flow, flow), (Binding::Aside, aside)], &[to]);
        };
        run(&ADVECT, state, scratch, next);
        run(&CURL, next, pressure, scratch);
        run(&CONFINE, next, scratch, state);
        run(&DIVERGENCE, state, pressure, scratch);
        for round in 0..JACOBI_ROUNDS {
            let (from, to) = if round % 2 == 0 { (&*scratch, &*pressure) } else { (&*pressure, &*scratch) };
            run(&JACOBI, state, from, to);
        }
        run(&PROJECT, state, pressure, next);
        std::mem::swap(state, next);
    }
}
