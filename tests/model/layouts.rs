//! Lists of things as people write them, and as they get them wrong.

use crate::support::*;
use glam::DVec2;
use kawanami::random::Random;
use kawanami::settings::{Problem, Setting};
use proptest::prelude::*;

/// Each notice's problem, setting and place in the list.
fn faults(query: &str) -> Vec<(Problem, Setting, f64)> {
    let notices = scene(query).notices();
    notices
        .iter()
        .map(|notice| (notice.problem, notice.setting.unwrap(), notice.numbers.first().copied().unwrap_or(0.0)))
        .collect()
}

#[test]
fn a_list_typed_another_way_is_the_same_list() {
    for typed in [
        " 0 , -4 ; 0.5 , 4 ; ",
        "(0, −4) (0.5, 4)",
        "[[0,-4],[0.5,4]]",
        "0,-4\n50cm,4 m",
        "0 -4; .5 4",
        "\"0,-4;0.5,4\"",
    ] {
        let scene = scene(&format!("dippers={typed}"));
        assert_eq!(
            (scene.settings().print(Setting::Dippers).as_str(), scene.notices()),
            ("0,-4;0.5,4", vec![]),
            "{typed}"
        );
    }
    assert!(scene("dippers=1,1&dippers=none").entries().is_empty());
}

#[test]
fn each_bad_thing_is_named_and_the_rest_stay() {
    use {Problem::*, Setting::*};
    for (query, fault) in [
        ("walls=0,0,0,5;2,2,2,2", (NoLength, Walls, 2.0)),
        ("walls=0,40,9,50;0,0,0,5", (OnLand, Walls, 1.0)),
        ("walls=0,0,0,5;1,2", (ItemUnreadable, Walls, 2.0)),
        ("walls=0,0,0,5;1,2,x,4", (ItemUnreadable, Walls, 2.0)),
        ("posts=0,45,1;0,0,1", (OnLand, Posts, 1.0)),
        ("posts=0,0,-1", (ItemOutOfRange, Posts, 1.0)),
        ("posts=0,0,2&dippers=1,1", (InsidePost, Dippers, 1.0)),
        ("shoals=1,0,0,5,5,5,0,0,5;1,0,0,5,0,0,5,0,0", (CrossesItself, Shoals, 1.0)),
        ("shoals=1,0,0,5,0,0,5;1,0,0,1,1,2,2", (NoArea, Shoals, 2.0)),
        ("shoals=1,0,0,5,0,0,5;1,0,0,5,0,0,5,7", (ItemUnreadable, Shoals, 2.0)),
        ("stones=0,50,0&dippers=0,0", (OnLand, Stones, 1.0)),
    ] {
        assert_eq!(faults(query), [fault], "{query}");
        assert_eq!(scene(query).layout().extents.len(), 1, "{query}");
    }
    let too_many = format!("dippers={}", "0,1;".repeat(20));
    assert_eq!((faults(&too_many), scene(&too_many).layout().extents.len()), (vec![(TooManyItems, Dippers, 17.0)], 16));
    assert_eq!(
        faults("period=0.5&wave-height=0.01&current=0&dipper-height=0.01&dippers=0,0;25,0"),
        [(OutsideBasin, Dippers, 2.0)]
    );
    assert_eq!(faults("current=1.5&posts=0,0,1")[0].0, TooFastForBasin);
    assert_eq!(
        faults("model=paper&posts=0,0,1&boat-speed=1"),
        [(NotInPaper, Posts, 0.0), (NotInPaper, BoatSpeed, 0.0)]
    );
}

#[test]
fn a_list_with_nothing_readable_leaves_the_layout_as_it_was() {
    assert_eq!(scene("posts=0,0,1&posts=oops").settings().print(Setting::Posts), "0,0,1");
}

#[test]
fn a_river_with_nothing_in_it_has_nothing_to_solve() {
    let scene = scene("posts=0,0,1&posts=&stones=0,0,-30");
    assert!(!scene.is_solving() && scene.surface().disturbance.is_none());
}

/// Things of every kind, crowded together, and reaching onto the land.
fn random_layout(seed: u32, reach_m: f32) -> String {
    let mut random = Random::new(seed);
    let mut list = |name: &str, most: f32, ranges: &[(f32, f32)]| {
        let count = (most * random.unit()) as usize + 1;
        let mut number = |(low, high): &(f32, f32)| (low + (high - low) * random.unit()).to_string();
        format!(
            "&{name}={}",
            Vec::from_iter((0..count).map(|_| Vec::from_iter(ranges.iter().map(&mut number)).join(","))).join(";")
        )
    };
    let at = (-reach_m, reach_m);
    list("walls", 32.0, &[at; 4])
        + &list("posts", 12.0, &[at, at, (0.0, 1.5)])
        + &list("dippers", 16.0, &[at; 2])
        + &list("shoals", 8.0, &[(0.05, 2.0), at, at, at, at, at, at])
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn no_layout_blows_up_in_ten_minutes_of_any_current(
        seed: u32, period in 1.2..4.0, depth in 0.25..10.0, current in 0.0..2.0, wind in 0..360, reflection in 0.5..1.5, speed in -3.0..3.0,
    ) {
        let mut scene = settled(&format!(
            "period={period}&depth={depth}&current={current}&wind-direction={wind}&reflection={reflection}&dipper-speed={speed}&river-width=16{}",
            random_layout(seed, 10.0)
        ));
        // The solver's own heights, before the limit on what is drawn.
        let mut highest_m = |seconds: u32| {
            (0..seconds / 20).for_each(|_| scene.step(20.0));
            scene.basin.field().unwrap().cells.iter().map(|cell| cell.length()).fold(0.0, |most: f32, one| if one.is_nan() { f32::MAX } else { most.max(one) })
        };
        let (early_m, late_m) = (highest_m(300), highest_m(300));
        prop_assert!(late_m < 4.0 * early_m && late_m < 100.0, "{early_m} then {late_m}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_layout_on_any_river_gives_a_finite_frame(seed: u32, period in 0.5..4.0, width in 10..300, reach in 1.0..400.0_f32, is_forked: bool) {
        let query = format!("period={period}&river-width={width}&stones=0,0,-1&boat-speed=2{}", random_layout(seed, reach));
        let scene = if is_forked { fork(&query) } else { scene(&query) };
        let plan = scene.basin.plan().cloned();
        prop_assert!(frame_of(scene).surface.elevation_m(DVec2::ONE).is_finite());
        if let Some(plan) = plan {
            let mut draft = kawanami::waves::basin::Draft::new(plan.clone());
            let mut run = std::iter::repeat_with(|| draft.work(0.0)).flatten().next().unwrap();
            (0..5).for_each(|_| run.advance());
            prop_assert!(plan.plot.lattice.count() <= 512 * 512 && run.field().cells.iter().all(|cell| cell.is_finite()));
        }
    }
}
