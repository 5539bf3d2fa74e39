//! What the gauge's posts have seen of the basin. Its past cannot be worked out, so it is kept.

use super::run::Run;
use crate::math::phasor;
use glam::DVec2;
use std::collections::VecDeque;

const KEPT_S: f64 = 65.0;

/// A post's water over one step.
struct Entry {
    start_s: f64,
    end_s: f64,
    frequency_rad_per_s: f64,
    phasor_m: DVec2,
}

#[derive(Default)]
pub struct Record {
    posts: Vec<(DVec2, VecDeque<Entry>)>,
}

impl Record {
    /// A post that stays keeps what it has.
    pub fn watch(&mut self, places: &[DVec2]) {
        self.posts.retain(|(place, _)| places.contains(place));
        for place in places {
            if self.posts.iter().all(|(known, _)| known != place) {
                self.posts.push((*place, VecDeque::new()));
            }
        }
    }

    pub fn clear(&mut self) {
        self.posts.iter_mut().for_each(|(_, entries)| entries.clear());
    }

    /// Notes a run's present step, in place of anything later.
    pub fn note(&mut self, run: &Run) {
        let step_s = run.plan.equation.step_s;
        let start_s = run.step * step_s;
        for (place, entries) in &mut self.posts {
            entries.truncate(entries.partition_point(|entry| entry.start_s < start_s));
            entries.drain(..entries.partition_point(|entry| entry.end_s < start_s - KEPT_S));
            let frequency_rad_per_s = run.plan.frequency_at_post() / step_s;
            entries.push_back(Entry {
                start_s,
                end_s: start_s + step_s,
                frequency_rad_per_s,
                phasor_m: run.phasor_m(*place),
            });
        }
    }

    pub fn phasor_m(&self, place: DVec2, time_s: f64) -> Option<DVec2> {
        const ROUNDING_S: f64 = 1e-6;
        let (_, entries) = self.posts.iter().find(|(known, _)| *known == place)?;
        let entry = &entries[entries.partition_point(|entry| entry.start_s <= time_s + ROUNDING_S).checked_sub(1)?];
        let turn = phasor(entry.frequency_rad_per_s * (entry.start_s - time_s));
        (time_s <= entry.end_s + ROUNDING_S).then(|| entry.phasor_m.rotate(turn))
    }
}
