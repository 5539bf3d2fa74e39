//! `frequency` and `amplitude`, which write `period` and `wave-height`.

use crate::support::{apply, scene};
use kawanami::settings::{Kind, Problem, Setting, Settings, TABLE};

fn link_of(query: &str) -> String {
    Vec::from_iter(scene(query).entries().iter().map(|(name, text)| format!("{name}={text}"))).join("&")
}

#[test]
fn a_link_carries_period_and_wave_height_and_the_last_given_wins() {
    for (query, link) in [
        ("frequency=0,5 Hz&amplitude=3.5 cm", "wave-height=0.07&period=2"),
        ("frequency=2hz&amplitude=0", "wave-height=0&period=0.5"),
        ("frequency=0.8 s−1", "period=1.25"),
        ("frequency=0.7142857142857143", "period=1.4"),
        ("period=3&frequency=1&amplitude=0.1&wave-height=0.3", "wave-height=0.3&period=1"),
        ("frequency=1&period=3&wave-height=0.3&amplitude=0.1", "wave-height=0.2&period=3"),
        ("period=3&frequency=2 s", "period=3"),
    ] {
        assert_eq!(link_of(query), link, "{query}");
    }
}

#[test]
fn a_frequency_comes_back_from_its_link_as_it_was_typed() {
    for millihertz in 250..=2000 {
        let typed = (f64::from(millihertz) / 1000.0).to_string();
        let (mut sent, mut opened) = (Settings::default(), Settings::default());
        sent.set(Setting::Frequency, &typed);
        opened.set(Setting::Period, &sent.print(Setting::Period));
        assert_eq!(opened.print(Setting::Frequency), typed);
    }
}

#[test]
fn a_notation_reads_what_a_preset_gives_and_wins_over_it() {
    let settings = scene("frequency=1&preset=fresh-breeze").settings().clone();
    assert_eq!([Setting::Period, Setting::Amplitude].map(|setting| settings.number(setting)), [1.0, 0.1]);
}

#[test]
fn a_notice_names_what_was_typed_and_goes_with_a_value_under_either_name() {
    for (query, link, setting, problem) in [
        ("frequency=0", "period=4", Setting::Frequency, Problem::OutOfRange),
        ("frequency=-2", "period=4", Setting::Frequency, Problem::OutOfRange),
        ("period=9&frequency=0.1", "period=4", Setting::Frequency, Problem::OutOfRange),
        ("amplitude=-1", "wave-height=0", Setting::Amplitude, Problem::OutOfRange),
        ("amplitude=", "", Setting::Amplitude, Problem::Unreadable),
    ] {
        let mut scene = scene(query);
        let notices = Vec::from_iter(scene.notices().iter().map(|notice| (notice.setting, notice.problem)));
        assert_eq!((link_of(query).as_str(), notices), (link, vec![(Some(setting), problem)]), "{query}");
        apply(&mut scene, "period=2&wave-height=0.1");
        assert_eq!(scene.notices(), [], "{query}");
    }
}

#[test]
fn a_notation_has_the_range_and_the_default_of_the_setting_that_it_writes() {
    let ends = |setting: Setting| match setting.spec().kind {
        Kind::Number { min, max, .. } => [min, max],
        _ => panic!("{setting:?} is no number"),
    };
    for notation in TABLE.iter().filter_map(|spec| spec.id.notation()) {
        let [one, other] = ends(notation.id).map(|end| notation.to_written(end));
        assert_eq!([one.min(other), one.max(other)], ends(notation.writes));
        let stated: f64 = notation.id.spec().default.parse().unwrap();
        assert!((Settings::default().number(notation.id) - stated).abs() < 5e-4);
    }
}
