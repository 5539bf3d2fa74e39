//! Mist: a fluid simulation near the eye, marched at a low resolution and averaged over time.
//! It exists only while `mist` is above 0.

mod flow;

use super::Gpu;
use super::bindings::Inputs;
use super::pass::{Recorder, Setup};
use super::pipelines::{Output, Program, Recipe, programs};
use super::target::{COLOUR, Target, WIDE};
use crate::frame::{Frame, Mist, Still};
use crate::random::{BLUE_NOISE, halton};
use crate::settings::MistTechnique;
use crate::uniforms::{self, BLUE_NOISE_SIDE, MIST_SIDE};
use bytemuck::Zeroable;
use flow::Flow;
use glam::{UVec2, Vec2};

/// Rays are this far apart, in pictures' heights, unless pixels are larger. Mist has no finer detail.
const RAY_ROWS: u32 = 184;
/// The share of the earlier frames in a moving picture.
const HISTORY_WEIGHT: f32 = 0.9;
const RESTING_SAMPLES: u32 = 11;
/// A longer jump of the clock starts the simulation again.
const LONGEST_FRAME_S: f64 = 2.0;

const fn stage(program: Program, fragment: &'static str, formats: &'static [wgpu::TextureFormat]) -> Recipe {
    Recipe { fragment: Some(fragment), ..Recipe::new(program, Output::Textures(formats)) }
}

static MARCH: Recipe = stage(programs::MIST_MARCH, "fragment", &[WIDE, WIDE]);
static AVERAGE: Recipe = stage(programs::MIST_AVERAGE, "fragment", &[WIDE, WIDE]);

pub static USUAL: [&[&Recipe]; 2] = [&[&MARCH, &AVERAGE], flow::USUAL];

/// Runs passes that each read some whole textures and write others.
struct Stages<'a, 'b> {
    recorder: &'a mut Recorder<'b>,
    shadows: &'a Target,
    label: &'static str,
}

impl Stages<'_, '_> {
    fn run(&mut self, recipe: &'static Recipe, from: &[&Target], to: &[&Target]) {
        let colours: Vec<_> = from.iter().map(|target| &target.view).collect();
        let inputs =
            self.recorder.gpu.inputs(Inputs { colours: &colours, depth: None, shadow: Some(&self.shadows.view) });
        let setup =
            Setup { second: to.get(1).map(|target| &target.view), ..Setup::new(self.label, &to[0].view, &inputs) };
        self.recorder.begin(setup).with(recipe).draw(0..3, 0..1);
    }
}

fn ray_targets(gpu: &Gpu, size: UVec2) -> [[Target; 2]; 3] {
    std::array::from_fn(|_| std::array::from_fn(|_| Target::new(&gpu.device, size, WIDE)))
}

pub struct MistLayer {
    flow: Flow,
    blue_noise: Target,
    /// The two textures of the march, as the picture shows them.
    pub shown: [Target; 2],
    earlier: [Target; 2],
    marched: [Target; 2],
    latest: Option<(Mist, Still)>,
    /// Frames since the history began, and since anything moved.
    frames: u32,
    resting_frames: u32,
}

impl MistLayer {
    pub fn new(gpu: &Gpu, starts_gently: bool) -> Self {
        let noise = Target::new(&gpu.device, UVec2::splat(BLUE_NOISE_SIDE), COLOUR);
        let texels: Vec<[u8; 4]> = BLUE_NOISE.iter().map(|&grey| [grey; 4]).collect();
        noise.upload(&gpu.queue, texels.as_flattened());
        let [shown, earlier, marched] = ray_targets(gpu, UVec2::ONE);
        Self {
            flow: Flow::new(gpu, starts_gently),
            blue_noise: noise,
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

    pub fn update(&mut self, recorder: &mut Recorder, frame: &Frame, now: &Mist, shadows: &Target) {
        let size = (frame.size * RAY_ROWS / frame.size.y.max(RAY_ROWS)).max(UVec2::ONE);
        if size != self.shown[0].size {
            [self.shown, self.earlier, self.marched] = ray_targets(recorder.gpu, size);
            (self.frames, self.resting_frames) = (0, 0);
        }
        // The simulation starts again when it could not catch up: with the clock, with the camera or, paused, with the banks.
        let is_continued = |(before, seen): &(Mist, Still)| {
            before.epoch == now.epoch
                && (0.0..LONGEST_FRAME_S).contains(&(now.time_s - before.time_s))
                && before.corner_cells.distance(now.corner_cells) < 0.25 * MIST_SIDE as f32
                && (before.time_s < now.time_s || seen.world.half_width_m == frame.still.world.half_width_m)
        };
        let latest = self.latest.replace((*now, frame.still)).filter(is_continued);
        let (before, seen) = latest.unwrap_or((*now, frame.still));
        let is_resting = latest == self.latest && !self.flow.is_warming_up();
        if is_resting && self.is_settled() {
            return;
        }
        let look = |mist: &Mist, still: &Still| {
            (mist.extinction_per_m, mist.techniques, still.world.sun, still.world.half_width_m)
        };
        let is_restyled = look(&before, &seen) != look(now, &frame.still);
        // A resting picture is the mean of its own samples alone, so it is the same on every run.
        if latest.is_none() || (is_resting && self.resting_frames == 0) {
            self.frames = 0;
        }
        self.resting_frames = if is_resting { self.resting_frames + 1 } else { 0 };

        let has_history = now.uses(MistTechnique::Taa);
        let sample = if has_history { self.frames % 64 + 1 } else { 1 };
        let texel = self.marched[0].size.as_vec2().recip();
        let mut block = uniforms::Mist {
            previous_from_world: seen.camera.clip_from_world(),
            previous_eye: seen.camera.eye.as_vec3(),
            frame_s: (now.time_s - before.time_s) as f32,
            wind_m_per_s: now.wind_m_per_s,
            drift: now.drift,
            wander: now.wander,
            texel,
            jitter_picture: texel * (Vec2::new(halton(sample, 2) as f32, halton(sample, 3) as f32) - 0.5),
            jitter_step: halton(sample, 5) as f32,
            extinction_per_m: now.extinction_per_m,
            history_weight: (self.frames as f32 / (self.frames + 1) as f32).min(HISTORY_WEIGHT),
            is_resting: is_resting.into(),
            techniques: now.techniques,
            ..Zeroable::zeroed()
        };
        self.frames = self.frames.wrapping_add(1);

        let mut stages = Stages { recorder, shadows, label: "mist flow" };
        if self.flow.advance(&mut stages, now, latest.map(|_| &before), &mut block) || is_restyled {
            stages.label = "mist shadow";
            self.flow.shade(&mut stages);
        }
        stages.recorder.uniforms.set_mist(&block);

        stages.label = "mist march";
        let target = if has_history { &self.marched } else { &self.shown };
        stages.run(&MARCH, &[&self.flow.stack, &self.flow.light, &self.blue_noise], &target.each_ref());
        if has_history {
            std::mem::swap(&mut self.shown, &mut self.earlier);
            let Self { marched, earlier, flow, .. } = self;
            stages.label = "mist history";
            stages.run(
                &AVERAGE,
                &[&marched[0], &marched[1], &earlier[0], &earlier[1], &flow.state],
                &self.shown.each_ref(),
            );
        }
    }
}
