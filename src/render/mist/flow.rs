//! Steps the mist's fluid simulation, and lights it.

use super::{Stages, stage};
use crate::frame::Mist;
use crate::render::Gpu;
use crate::render::pipelines::{Recipe, programs};
use crate::render::target::{Target, WIDE};
use crate::uniforms::{self, MIST_CELL_M, MIST_LEVELS, MIST_SIDE};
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

static SHIFT: Recipe = stage(programs::MIST_FLOW, "shift", &[WIDE]);
static ADVECT: Recipe = stage(programs::MIST_FLOW, "advect", &[WIDE]);
static CURL: Recipe = stage(programs::MIST_FLOW, "curl", &[WIDE]);
static CONFINE: Recipe = stage(programs::MIST_FLOW, "confine", &[WIDE]);
static DIVERGENCE: Recipe = stage(programs::MIST_FLOW, "divergence", &[WIDE]);
static JACOBI: Recipe = stage(programs::MIST_FLOW, "jacobi", &[WIDE]);
static PROJECT: Recipe = stage(programs::MIST_FLOW, "project", &[WIDE]);
static SHADOW: Recipe = stage(programs::MIST_SHADE, "shadow", &[WIDE]);
static PACK: Recipe = stage(programs::MIST_SHADE, "pack", &[WIDE, WIDE]);

pub static USUAL: &[&Recipe] = &[&SHIFT, &ADVECT, &CURL, &CONFINE, &DIVERGENCE, &JACOBI, &PROJECT, &SHADOW, &PACK];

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
            std::array::from_fn(|_| Target::new(&gpu.device, UVec2::new(MIST_SIDE, MIST_SIDE * MIST_LEVELS), WIDE));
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

    /// Brings the simulation up to the clock, or with no `before`, starts it. Returns whether anything moved.
    pub fn advance(
        &mut self,
        stages: &mut Stages,
        now: &Mist,
        before: Option<&Mist>,
        uniforms: &mut uniforms::Mist,
    ) -> bool {
        if before.is_none() {
            // Only the first start is gentle: one that is cut short may be cut short again.
            if self.is_warming_up() {
                self.warm_up_pace = WARM_UP.0;
            }
            self.warm_up_steps = WARM_UP.0;
        }
        let steps;
        if self.is_warming_up() {
            (steps, uniforms.step_s, self.time_s) = (self.warm_up_steps.min(self.warm_up_pace), WARM_UP.1, now.time_s);
            self.warm_up_steps -= steps;
            if !self.is_warming_up() {
                self.warm_up_pace = WARM_UP.0;
            }
        } else {
            let due = ((now.time_s - self.time_s) / STEP_S + 1e-6).floor();
            self.time_s += due * STEP_S;
            steps = due.min(MOST_STEPS) as u32;
            (uniforms.step_s, uniforms.keeps_pressure) = (STEP_S as f32, 1.0);
        }
        // While the clock runs, the grid waits for the next step to move.
        if steps > 0 || before.is_some_and(|before| before.time_s == now.time_s) {
            let moved = now.corner_cells - std::mem::replace(&mut self.corner_cells, now.corner_cells);
            uniforms.shift_cells = if before.is_some() { moved } else { Vec2::splat(MIST_SIDE as f32) };
        }
        uniforms.corner_m = self.corner_cells * MIST_CELL_M;
        uniforms.since_step_s = (now.time_s - self.time_s) as f32;

        let is_shifted = uniforms.shift_cells != Vec2::ZERO;
        if is_shifted {
            stages.run(&SHIFT, &[&self.state], &[&self.next]);
            std::mem::swap(&mut self.state, &mut self.next);
        }
        for _ in 0..steps {
            self.step(stages);
        }
        is_shifted || steps > 0
    }

    pub fn shade(&self, stages: &mut Stages) {
        stages.run(&SHADOW, &[&self.state], &[&self.scratch]);
        stages.run(&PACK, &[&self.state, &self.scratch], &[&self.stack, &self.light]);
    }

    fn step(&mut self, stages: &mut Stages) {
        let Self { state, next, pressure, scratch, .. } = self;
        stages.run(&ADVECT, &[state], &[next]);
        stages.run(&CURL, &[next], &[scratch]);
        stages.run(&CONFINE, &[next, scratch], &[state]);
        stages.run(&DIVERGENCE, &[state, pressure], &[scratch]);
        for round in 0..JACOBI_ROUNDS {
            let (from, to) = if round % 2 == 0 { (&*scratch, &*pressure) } else { (&*pressure, &*scratch) };
            stages.run(&JACOBI, &[state, from], &[to]);
        }
        stages.run(&PROJECT, &[state, pressure], &[next]);
        std::mem::swap(state, next);
    }
}
