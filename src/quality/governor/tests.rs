use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A screen and a GPU. The browser lets two frames queue up, and starts each on a refresh.
struct Machine {
    refresh_s: f64,
    finest_frame_s: f64,
    /// What each level costs, as a share of the one before.
    saving: f64,
    governor: Governor,
    now_s: f64,
    queue_ends_s: [f64; 2],
}

#[derive(Debug, Default)]
struct Run {
    /// Each level that it moved to.
    levels: Vec<usize>,
    frames_shown_per_s: f64,
}

impl Machine {
    fn new(refresh_hz: f64, finest_frame_ms: f64) -> Self {
        let (refresh_s, finest_frame_s) = (1.0 / refresh_hz, finest_frame_ms / 1000.0);
        Self {
            refresh_s,
            finest_frame_s,
            saving: 0.62,
            governor: Governor::default(),
            now_s: 0.0,
            queue_ends_s: [0.0; 2],
        }
    }

    fn run(&mut self, seconds: f64) -> Run {
        let (mut run, end_s) = (Run::default(), self.now_s + seconds);
        while self.now_s < end_s {
            let (level, draws) = (self.governor.level(), self.governor.draws());
            let cost_s = f64::from(draws) * self.finest_frame_s * self.saving.powi(level as i32);
            self.queue_ends_s = [self.queue_ends_s[1], self.queue_ends_s[1].max(self.now_s) + cost_s];
            let interval_s = ((self.queue_ends_s[0] - self.now_s) / self.refresh_s).ceil().max(1.0) * self.refresh_s;
            self.now_s += interval_s;
            self.governor.observe(interval_s);

            run.frames_shown_per_s += f64::from(draws.min(1)) / seconds;
            if self.governor.level() != level {
                run.levels.push(self.governor.level());
            }
        }
        run
    }
}

#[test]
fn a_strong_gpu_keeps_all_detail_on_any_screen() {
    for refresh_hz in [24.0, 30.0, 50.0, 60.0, 144.0] {
        let run = Machine::new(refresh_hz, 4.0).run(120.0);
        assert!(run.levels.is_empty(), "{refresh_hz} Hz: {run:?}");
        assert!(run.frames_shown_per_s > 0.99 * refresh_hz, "{refresh_hz} Hz: {run:?}");
    }
}

#[test]
fn a_fast_screen_costs_no_detail() {
    assert!(Machine::new(240.0, 15.0).run(60.0).levels.is_empty());
}

#[test]
fn a_battery_saver_that_comes_and_goes_costs_no_detail() {
    let mut machine = Machine::new(60.0, 12.0);
    for refresh_hz in [60.0, 30.0, 60.0, 30.0] {
        machine.refresh_s = 1.0 / refresh_hz;
        assert!(machine.run(10.0).levels.is_empty());
    }
}

#[test]
fn a_weak_gpu_is_smooth_within_seconds_and_gives_up_no_more_than_it_must() {
    // The levels cost 40, 24.8, 15.4, 9.5 ms.
    let mut machine = Machine::new(60.0, 40.0);
    machine.run(5.0);
    assert_eq!(machine.governor.level(), 2);
    let run = machine.run(300.0);
    assert!(run.levels.is_empty() && run.frames_shown_per_s > 58.0, "{run:?}");
}

#[test]
fn a_weak_gpu_on_a_slow_screen_aims_at_that_screen() {
    let mut machine = Machine::new(30.0, 50.0);
    machine.run(60.0);
    assert_eq!(machine.governor.level(), 1);
}

#[test]
fn detail_returns_when_there_is_room() {
    let mut machine = Machine::new(60.0, 400.0);
    machine.run(300.0);
    assert_eq!(machine.governor.level(), DETAIL_LEVELS - 1);
    machine.finest_frame_s = 0.008;
    assert_eq!(machine.run(50.0).levels, [4, 3, 2, 1, 0]);
}

#[test]
fn detail_returns_from_the_last_level_under_a_battery_saver() {
    let mut machine = Machine::new(60.0, 400.0);
    machine.run(60.0);
    (machine.finest_frame_s, machine.refresh_s) = (0.008, 1.0 / 30.0);
    machine.run(60.0);
    assert_eq!(machine.governor.level(), 0);
}

#[test]
fn hitches_cost_no_detail() {
    let mut machine = Machine::new(60.0, 8.0);
    for _ in 0..50 {
        machine.governor.observe(0.8);
        assert!(machine.run(1.3).levels.is_empty());
    }
}

#[test]
fn a_level_that_passes_its_trial_and_then_fails_is_tried_ever_more_seldom() {
    let mut machine = Machine::new(60.0, 28.0);
    machine.saving = 0.25;
    assert_eq!(machine.run(600.0).levels.iter().filter(|level| **level == 0).count(), 5);
    assert!(machine.run(300.0).levels.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn under_a_steady_load_the_level_comes_to_rest(
        refresh_hz in 24.0..165.0,
        finest_frame_ms in 1.0..300.0,
        saving in 0.5..0.9,
    ) {
        let mut machine = Machine { saving, ..Machine::new(refresh_hz, finest_frame_ms) };
        machine.run(40.0);
        let run = machine.run(200.0);
        // A load on the very edge of slow may tip over late, once.
        prop_assert!(run.levels.len() <= 1, "{run:?}");
    }

    #[test]
    fn any_intervals_give_a_level_that_exists(
        intervals in prop::collection::vec(prop_oneof![0.0..0.5, prop::num::f64::ANY], 0..400),
    ) {
        let mut governor = Governor::default();
        for interval_s in intervals {
            governor.observe(interval_s);
            prop_assert!(governor.level() < DETAIL_LEVELS);
        }
    }
}
