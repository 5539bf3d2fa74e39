//! The basin: the zone round walls, posts, shoals and dippers, in which the waves are simulated.
//!
//! The run on show keeps up with the clock, and takes up each change as soon as it can. Meanwhile another starts from
//! rest, a fixed run-up back, and is worked on in slices until it has caught up and can take its place. So the steady
//! pattern never depends on what came before.

mod dippers;
mod equation;
pub mod field;
mod medium;
mod openings;
mod plan;
mod plot;
mod record;
mod rim;
mod run;

use crate::revision::{Revised, Revision, Stage};
pub use field::Field;
use glam::DVec2;
pub use plan::Plan;
use record::Record;
pub use run::{Draft, Run};

/// Cells times steps: in one slice, and in what one frame may do to keep up.
const SLICE_WORK: f64 = 1e6;
const FRAME_WORK: f64 = 3e6;
/// A step longer than this many run-ups is a jump, after which the water starts from rest.
const LONGEST_STEP: f64 = 6.0;

#[derive(Default)]
pub struct Basin {
    plan: Option<Revised<Plan>>,
    shown: Option<Run>,
    /// Whether the run on show has yet to take up the latest plan, and whether another must take its place.
    is_outdated: bool,
    is_due: bool,
    has_news: bool,
    /// What the run on show is to go on as.
    next: Option<Draft>,
    /// The run that is to take its place, first as a draft.
    draft: Option<Draft>,
    coming: Option<Run>,
    field: Stage<(Revision, f64, u32), Field>,
    /// Counts the runs that have been shown.
    runs: u32,
    record: Record,
}

impl Basin {
    pub fn plan(&self) -> Option<&Revised<Plan>> {
        self.plan.as_ref()
    }

    pub fn want(&mut self, plan: Option<Plan>) {
        if self.plan.as_deref() == plan.as_ref() {
            return;
        }
        self.plan = plan.map(Revised::new);
        (self.is_outdated, self.is_due, self.has_news) = (true, true, true);
        (self.draft, self.coming) = (None, None);
        if self.plan.is_none() {
            (self.shown, self.next, self.field) = (None, None, Stage::default());
        }
    }

    /// For when the clock has been set.
    pub fn restart(&mut self) {
        (self.is_due, self.coming) = (true, None);
        self.record.clear();
    }

    pub fn is_solving(&self) -> bool {
        self.plan.is_some() && self.is_due
    }

    /// Whether the plan has changed since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Does a few milliseconds of the work that is due.
    pub fn solve(&mut self, time_s: f64) {
        let Some(plan) = self.plan.as_ref().filter(|_| self.is_due) else { return };
        let Some(run) = &mut self.coming else {
            self.coming = self.draft.get_or_insert_with(|| Draft::new(plan.clone())).work(time_s);
            return;
        };
        for _ in 0..run.lag(time_s).min(SLICE_WORK / plan.plot.lattice.count() as f64) as u32 {
            run.advance();
        }
        if let Some(run) = self.coming.take_if(|run| run.lag(time_s) <= 0.0) {
            (self.is_due, self.is_outdated, self.next) = (false, false, None);
            self.show(run);
        }
    }

    /// Does all of it.
    pub fn finish(&mut self, time_s: f64) {
        while self.is_solving() {
            self.solve(time_s);
        }
    }

    /// Keeps up with a clock that has run on by a frame, or been put back.
    pub fn follow(&mut self, time_s: f64) {
        let cells = self.shown.as_ref().map_or(1, |run| run.plan.plot.lattice.count());
        self.catch_up(time_s, FRAME_WORK / cells as f64);
    }

    /// Goes forwards from one time to another, at once.
    pub fn step(&mut self, from_s: f64, to_s: f64) {
        let Some(plan) = &self.plan else { return };
        let most_steps = LONGEST_STEP * f64::from(plan.plot.run_up_steps);
        if to_s - from_s < most_steps * plan.equation.step_s {
            self.finish(from_s);
        }
        self.catch_up(to_s, most_steps + 1.0);
        self.finish(to_s);
    }

    /// That of the run on show.
    pub fn field(&self) -> Option<Revised<Field>> {
        self.shown.as_ref().map(|run| self.field.get((run.plan.revision(), run.step, self.runs), |_| run.field()))
    }

    /// From now on, the water at these places is recorded.
    pub fn watch(&mut self, places: &[DVec2]) {
        self.record.watch(places);
        self.shown.iter().for_each(|run| self.record.note(run));
    }

    pub fn recorded_m(&self, place: DVec2, time_s: f64) -> Option<DVec2> {
        self.record.phasor_m(place, time_s)
    }

    /// Works towards letting the water on show go on under the latest plan, which must have the same equation.
    /// Returns whether there was anything to do.
    pub fn take_up(&mut self, time_s: f64) -> bool {
        if self.next.is_none()
            && let (Some(plan), Some(old)) = (&self.plan, &self.shown)
            && std::mem::take(&mut self.is_outdated)
            && (old.plan.equation == plan.equation && old.plan.channel == plan.channel)
        {
            self.next = Some(Draft::new(Revised::new(Plan { plot: old.plan.plot, ..Plan::clone(plan) })));
        }
        let Some(next) = &mut self.next else { return false };
        if let Some(mut run) = next.work(time_s)
            && let Some(old) = self.shown.take()
        {
            run.take_over(old);
            self.next = None;
            self.show(run);
        }
        true
    }

    fn catch_up(&mut self, time_s: f64, most_steps: f64) {
        self.coming
            .take_if(|run| !(0.0..=LONGEST_STEP * f64::from(run.plan.plot.run_up_steps)).contains(&run.lag(time_s)));
        let Some(run) = &mut self.shown else { return };
        if !(0.0..=most_steps).contains(&run.lag(time_s)) {
            self.is_due = true;
            return;
        }
        while run.lag(time_s) > 0.0 {
            run.advance();
            self.record.note(run);
        }
    }

    fn show(&mut self, run: Run) {
        self.record.note(&run);
        (self.shown, self.runs) = (Some(run), self.runs + 1);
    }
}
