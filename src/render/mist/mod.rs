//! Mist: a fluid simulation near the eye, marched at a low resolution and averaged over time.
//! It exists only while `mist` is above 0.

pub mod flow;
mod steps;

use super::bindings::Bindings;
use super::gpu::Gpu;
use super::pass::Recorder;
use super::recipe::{Recipe, programs};
use super::target::{COLOUR, Target, WIDE};
use crate::constants::{BLUE_NOISE_SIDE, MIST_SIDE};
use crate::frame::{Frame, Mist, Still};
use crate::random::{BLUE_NOISE, halton};
use crate::revision::Revised;
use crate::settings::MistTechnique;
use crate::uniforms::{self, Binding};
use flow::Flow;
use glam::{UVec2, Vec2};
use steps::{Steps, step};

/// Rays are this far apart, in pictures' heights, unless pixels are larger. Mist has no finer detail.
const RAY_ROWS: u32 = 184;
/// The share of the earlier frames in a moving picture.
const HISTORY_WEIGHT: f32 = 0.9;
const RESTING_SAMPLES: u32 = 11;
/// A longer jump of the clock starts the simulation again.
const LONGEST_FRAME_S: f64 = 2.0;

pub static MARCH: Recipe = step(&programs::MIST_MARCH, "fragment", &[WIDE, WIDE]);
pub static AVERAGE: Recipe = step(&programs::MIST_AVERAGE, "fragment", &[WIDE, WIDE]);

fn ray_targets(gpu: &Gpu, size: UVec2) -> [[Target; 2]; 3] {
    std::array::from_fn(|_| std::array::from_fn(|_| Target::new(gpu, size, WIDE)))
}

pub struct MistLayer {
    flow: Flow,
    blue_noise: Target,
    /// The two textures of the march, as the picture shows them.
    shown: [Target; 2],
    earlier: [Target; 2],
    marched: [Target; 2],
    latest: Option<(Mist, Revised<Still>)>,
    /// Frames since the history began, and since anything moved.
    frames: u32,
    resting_frames: u32,
}

impl MistLayer {
    pub fn new(gpu: &Gpu, starts_gently: bool) -> Self {
        let texels: Vec<[u8; 4]> = BLUE_NOISE.iter().map(|&grey| [grey; 4]).collect();
        let [shown, earlier, marched] = ray_targets(gpu, UVec2::ONE);
        Self {
            flow: Flow::new(gpu, starts_gently),
            blue_noise: Target::filled(gpu, UVec2::splat(BLUE_NOISE_SIDE), COLOUR, texels.as_flattened()),
            shown,
            earlier,
            marched,
            latest: None,
            frames: 0,
            resting_frames: 0,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.resting_frames >= RESTING_SAMPLES
    }

    /// The march, or nothing where there is no mist.
    pub fn bind(layer: Option<&Self>, blank: &Target, bindings: &mut Bindings) {
        let [whole, parts] = layer.map_or([blank; 2], |layer| layer.shown.each_ref());
        bindings.bind(Binding::MistWhole, &whole.view);
        bindings.bind(Binding::MistParts, &parts.view);
    }

    pub fn update(&mut self, recorder: &mut Recorder, frame: &Frame, now: &Mist) {
        let size = (frame.sizes.canvas * RAY_ROWS / frame.sizes.canvas.y.max(RAY_ROWS)).max(UVec2::ONE);
        if size != self.shown[0].size {
            [self.shown, self.earlier, self.marched] = ray_targets(recorder.gpu, size);
            (self.frames, self.resting_frames) = (0, 0);
        }
        // The simulation starts again when it could not catch up: with the clock, with the camera or, paused, with the
        // banks.
        let is_continued = |(before, seen): &(Mist, Revised<Still>)| {
            before.epoch == now.epoch
                && (0.0..LONGEST_FRAME_S).contains(&(now.time_s - before.time_s))
                && before.corner_cells.distance(now.corner_cells) < 0.25 * MIST_SIDE as f32
                && (before.time_s < now.time_s || seen.channel == frame.still.channel)
        };
        let latest = self.latest.replace((*now, frame.still.clone())).filter(is_continued);
        let (before, seen) = latest.clone().unwrap_or((*now, frame.still.clone()));
        let is_resting = latest == self.latest && !self.flow.is_warming_up();
        if is_resting && self.is_settled() {
            return;
        }
        let look = |mist: &Mist, still: &Still| {
            (mist.extinction_per_m, mist.techniques, still.world.sun, still.channel.revision())
        };
        let is_restyled = look(&before, &seen) != look(now, &frame.still);
        // A resting picture is the mean of its own samples alone, so it is the same on every run.
        if latest.is_none() || (is_resting && self.resting_frames == 0) {
            self.frames = 0;
        }
        self.resting_frames = if is_resting { self.resting_frames + 1 } else { 0 };

        let mut steps = Steps { recorder, label: "mist flow" };
        let progress = self.flow.advance(&mut steps, now, latest.map(|_| &before));
        if progress.has_moved || is_restyled {
            steps.label = "mist shadow";
            self.flow.shade(&mut steps);
        }

        let has_history = now.uses(MistTechnique::Taa);
        let sample = if has_history { self.frames % 64 + 1 } else { 1 };
        let texel = self.marched[0].size.as_vec2().recip();
        steps.recorder.bindings.set(&uniforms::Mist {
            previous_from_world: seen.camera.clip_from_world(),
            previous_eye: seen.camera.eye.as_vec3(),
            frame_s: (now.time_s - before.time_s) as f32,
            step_s: progress.step_s,
            since_step_s: progress.since_step_s,
            corner_m: progress.corner_m,
            shift_cells: progress.shift_cells,
            wind_m_per_s: now.wind_m_per_s,
            drift: now.drift,
            wander: now.wander,
            texel,
            jitter_picture: texel * (Vec2::new(halton(sample, 2) as f32, halton(sample, 3) as f32) - 0.5),
            jitter_step: halton(sample, 5) as f32,
            extinction_per_m: now.extinction_per_m,
            history_weight: (self.frames as f32 / (self.frames + 1) as f32).min(HISTORY_WEIGHT),
            keeps_pressure: (!progress.is_warm_up).into(),
            is_resting: is_resting.into(),
            techniques: now.techniques,
        });
        self.frames = self.frames.wrapping_add(1);
        self.march(&mut steps, has_history);
    }

    fn march(&mut self, steps: &mut Steps, has_history: bool) {
        let Self { flow, blue_noise, shown, earlier, marched, .. } = self;
        steps.label = "mist march";
        let volumes =
            [(Binding::Stack, &flow.stack), (Binding::LightVolume, &flow.light), (Binding::BlueNoise, blue_noise)];
        steps.run(&MARCH, &volumes, &if has_history { &*marched } else { &*shown }.each_ref());
        if has_history {
            std::mem::swap(shown, earlier);
            steps.label = "mist history";
            let inputs = [
                (Binding::NewWhole, &marched[0]),
                (Binding::NewParts, &marched[1]),
                (Binding::OldWhole, &earlier[0]),
                (Binding::OldParts, &earlier[1]),
                (Binding::Flow, &flow.state),
            ];
            steps.run(&AVERAGE, &inputs, &shown.each_ref());
        }
    }
}
