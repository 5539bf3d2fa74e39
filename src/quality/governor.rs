//! Chooses the level of `quality=auto` from the intervals between frames, the one measure that every
//! back end has.
//!
//! An interval alone hides two things, and each is found by an experiment that leaves the picture as it is.
//! Slow frames may be a 30 Hz screen or a battery saver: so draw nothing for a moment, and see whether
//! they speed up. Smooth frames may have room to spare: so draw each twice, and see whether they slow down.

use super::DETAIL_LEVELS;

/// Faster than this is not worth any detail, whatever the screen can show.
const SMOOTH_S: f64 = 1.0 / 60.0;
/// No screen is slower. Longer idle frames mean that something else has the GPU, perhaps another river.
const SLOWEST_SCREEN_S: f64 = 1.0 / 20.0;
/// Frames are slow at this multiple of the goal, and a trial passes below the second.
const SLOW: f64 = 1.25;
const KEEPING_UP: f64 = 1.08;

const WINDOW_S: f64 = 0.6;
const WINDOW_FRAMES: u32 = 4;
/// The first of these drain the frames that the GPU has queued.
const REST_FRAMES: u32 = 7;
const DRAINING_FRAMES: u32 = 3;
/// A failed trial costs a moment's judder, so each waits twice as long as the last, within these bounds.
const FIRST_WAIT_S: f64 = 2.0;
const LONGEST_WAIT_S: f64 = 32.0;
/// A fall this soon after a rise shows that the rise was a mistake.
const REGRET_WITHIN_S: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// Ignoring the frames that pay for a change: new targets, new pipelines, a queue to drain.
    Settling,
    Watching,
    /// Drawing nothing, after frames that took `slow_s`.
    Resting {
        slow_s: f64,
    },
    /// Drawing everything twice.
    Trying,
}

#[derive(Clone, Copy, Debug, Default)]
struct Window {
    frames: u32,
    total_s: f64,
    longest_s: f64,
}

impl Window {
    fn add(&mut self, interval_s: f64) {
        self.frames += 1;
        self.total_s += interval_s;
        self.longest_s = self.longest_s.max(interval_s);
    }

    fn is_full(&self) -> bool {
        self.frames >= WINDOW_FRAMES && self.total_s - self.longest_s >= WINDOW_S
    }

    /// The mean without the longest, since one hitch says nothing of the GPU.
    fn typical_s(&self) -> f64 {
        (self.total_s - self.longest_s) / f64::from(self.frames - 1)
    }
}

#[derive(Clone, Debug)]
pub struct Governor {
    level: usize,
    phase: Phase,
    window: Window,
    frames_in_phase: u32,
    /// The interval to keep to: the screen's, as far as it is known.
    goal_s: f64,
    now_s: f64,
    next_trial_s: f64,
    trial_wait_s: f64,
    rose_at_s: f64,
    regret_wait_s: f64,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            level: 0,
            phase: Phase::Settling,
            window: Window::default(),
            frames_in_phase: 0,
            goal_s: SMOOTH_S,
            now_s: 0.0,
            next_trial_s: 0.0,
            trial_wait_s: FIRST_WAIT_S,
            rose_at_s: f64::NEG_INFINITY,
            regret_wait_s: LONGEST_WAIT_S,
        }
    }
}

impl Governor {
    /// From 0, the finest, to `DETAIL_LEVELS − 1`.
    pub fn level(&self) -> usize {
        self.level
    }

    /// How many times to draw the coming frame.
    pub fn draws(&self) -> u32 {
        match self.phase {
            Phase::Resting { .. } => 0,
            Phase::Settling | Phase::Watching => 1,
            Phase::Trying => 2,
        }
    }

    /// Takes the time from the last frame's start to this one's.
    pub fn observe(&mut self, interval_s: f64) {
        if !(interval_s.is_finite() && interval_s > 0.0) {
            return;
        }
        self.now_s += interval_s;
        self.frames_in_phase += 1;
        if self.draws() > 0 || self.frames_in_phase > DRAINING_FRAMES {
            self.window.add(interval_s);
        }
        self.phase = match self.phase {
            Phase::Resting { slow_s } if self.frames_in_phase >= REST_FRAMES => self.after_rest(slow_s),
            Phase::Settling if self.window.is_full() => Phase::Watching,
            Phase::Watching if self.window.is_full() => self.after_watching(),
            Phase::Trying if self.window.is_full() => self.after_trial(),
            _ => return,
        };
        self.window = Window::default();
        self.frames_in_phase = 0;
    }

    fn after_watching(&mut self) -> Phase {
        let typical_s = self.window.typical_s();
        self.goal_s = self.goal_s.min(typical_s).max(SMOOTH_S);
        let is_slow = typical_s > SLOW * self.goal_s;
        let is_trial_due = self.level > 0 && self.now_s >= self.next_trial_s;
        // At the last level only the screen can explain slow frames away, so it is asked as seldom as a trial.
        if is_slow && (self.level + 1 < DETAIL_LEVELS || is_trial_due) {
            Phase::Resting { slow_s: typical_s }
        } else if is_trial_due {
            Phase::Trying
        } else {
            Phase::Watching
        }
    }

    fn after_rest(&mut self, slow_s: f64) -> Phase {
        self.goal_s = self.window.typical_s().clamp(SMOOTH_S, SLOWEST_SCREEN_S);
        let slowness = slow_s / self.goal_s;
        if slowness <= SLOW {
            return Phase::Settling;
        }
        // No level saves more than half, so this many are surely needed.
        let levels = (slowness as u32).ilog2().max(1) as usize;
        self.level = (self.level + levels).min(DETAIL_LEVELS - 1);
        self.put_off_trial();
        if self.now_s - self.rose_at_s < REGRET_WITHIN_S {
            self.next_trial_s = self.now_s + self.regret_wait_s;
            self.regret_wait_s *= 2.0;
            self.rose_at_s = f64::NEG_INFINITY;
        }
        Phase::Settling
    }

    fn after_trial(&mut self) -> Phase {
        if self.window.typical_s() <= KEEPING_UP * self.goal_s {
            self.level -= 1;
            self.rose_at_s = self.now_s;
            self.trial_wait_s = FIRST_WAIT_S;
        }
        self.put_off_trial();
        Phase::Settling
    }

    fn put_off_trial(&mut self) {
        self.next_trial_s = self.next_trial_s.max(self.now_s + self.trial_wait_s);
        self.trial_wait_s = (2.0 * self.trial_wait_s).min(LONGEST_WAIT_S);
    }
}

#[cfg(test)]
mod tests;
