//! Values as people type them.

use crate::properties::any_query;
use crate::support::{scene, seeded};
use kawanami::scene::Scene;
use kawanami::settings::{Problem, Setting, Settings, TABLE, TEXT_LIMIT_BYTES, setting_meant, setting_named};
use proptest::prelude::*;

/// The canonical text of what was read, and the problems reported.
fn read(name: &str, typed: &str) -> (String, Vec<Problem>) {
    let (mut settings, setting) = (Settings::default(), setting_named(name).expect(name));
    settings.set(setting, typed);
    (settings.print(setting), settings.notices().iter().map(|notice| notice.problem).collect())
}

#[test]
fn every_way_of_typing_a_value_gives_the_same_one() {
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "wave-height",
            "0.07",
            &[
                "0,07",
                ".07",
                " 0.07 ",
                "7 cm",
                "7CM",
                "70mm",
                "0.07 m",
                "+0.07",
                "7e-2",
                "\"0.07\"",
                "0。07",
                "7センチ",
                "0,070",
            ],
        ),
        ("period", "1.25", &["1,25", "1,250", "1.25s", "1250 ms", "1.25 seconds", "1.25秒"]),
        ("wind-speed", "5", &["18km/h", "18 KM/H", "5 m/s", "5.0"]),
        (
            "wind-direction",
            "225",
            &["SW", "sw", "South-West", "south west", "南西", "225°", "225 deg", "-135", "−135", "585", "225度"],
        ),
        ("wind-direction", "112.5", &["ESE", "東南東"]),
        ("wind-direction", "90", &["E", "east"]),
        ("hour", "18.5", &["18:30", "6:30 PM", "18h30", "18時半", "午後6時30分", "18,5", "18.5h"]),
        ("hour", "12", &["12pm", "12:00"]),
        ("reflection", "0.5", &["50%", "50 %", "0,5"]),
        ("speed", "0.5", &["0.5x", "0.5×", "50%"]),
        ("span", "1500", &["1,500", "1.5 km", "1 500"]),
        ("time", "10000000", &["10,000,000", "1e7", "10 000 000"]),
        ("polygons", "12000", &["12,000", "12k"]),
        ("paused", "on", &["", "ON", "true", "1", "Yes", "paused"]),
        ("floats", "off", &["off", "False", "0", "no"]),
        ("view", "hidden-line", &["Hidden_Line", "hiddenLine", "hidden line"]),
        ("lang", "ja", &["JA", "ja-JP", "ja_JP"]),
        ("controls", "basic", &["", "on", "Basic"]),
        ("controls", "none", &["off", "none"]),
        ("instruments", "ruler", &["ruler,Ruler", "\u{feff}ru\u{200b}ler"]),
        ("current", "0", &["-0"]),
        (
            "controls",
            "period,wave-height",
            &["period, waveHeight", "period wave_height", "period;wave height;", "period、wave-height"],
        ),
        ("instruments", "", &["", "none"]),
        (
            "eye",
            "1.5,-2,4",
            &[
                "1.5, -2, 4",
                "(1.5,-2,4)",
                "[1.5, -2, 4]",
                "1,5; -2; 4",
                "1,5 -2 4",
                "1,5, -2, 4",
                "150cm,-2m,4 m",
                "1.5  -2  4",
            ],
        ),
    ];
    for (name, canonical, spellings) in cases {
        for typed in *spellings {
            assert_eq!(read(name, typed), ((*canonical).to_owned(), vec![]), "{name}={typed}");
        }
    }
}

#[test]
fn every_way_of_typing_a_name_finds_the_setting() {
    for typed in [
        "wave-height",
        "wave_height",
        "waveHeight",
        "WAVE-HEIGHT",
        " wave height ",
        "amp;wave-height",
        "amp;amp;waveHeight",
    ] {
        assert_eq!(setting_named(typed), Some(Setting::WaveHeight), "{typed}");
    }
    for foreign in ["utm_source", "width", "height", "id", "", "x;period"] {
        assert_eq!(setting_named(foreign), None, "{foreign}");
    }
}

#[test]
fn a_value_out_of_range_is_clamped_and_reported() {
    for (name, typed, used) in [
        ("period", "9", "4"),
        ("hour", "12am", "5"),
        ("depth", "-1", "0.25"),
        ("depth", "1e999", "10"),
        ("eye", "0,0,-5", "0,0,0.2"),
    ] {
        assert_eq!(read(name, typed), (used.to_owned(), vec![Problem::OutOfRange]));
    }
}

#[test]
fn a_value_that_cannot_be_read_changes_nothing_and_is_reported() {
    for typed in ["", "fast", "2 kg", "NaN", "Infinity", "0x2", "1 5", "1.2.3", "1,2,3", "2m", "<b>2</b>"] {
        assert_eq!(read("period", typed), ("1.4".to_owned(), vec![Problem::Unreadable]), "{typed}");
    }
    for (name, typed) in
        [("eye", "1,2"), ("eye", "1,,2"), ("camera", "drone"), ("instruments", "sextant"), ("wind-direction", "1e999")]
    {
        assert_eq!(
            read(name, typed),
            (Settings::default().print(setting_named(name).unwrap()), vec![Problem::Unreadable]),
            "{typed}"
        );
    }
    assert_eq!(read("time", "1,500"), ("0".to_owned(), vec![Problem::Ambiguous]));
}

#[test]
fn a_list_keeps_the_words_that_it_knows_and_names_the_rest() {
    let scene = scene("instruments=ruler, stopwach");
    let [notice] = &scene.notices()[..] else { panic!("{:?}", scene.notices()) };
    assert_eq!(scene.settings().print(Setting::Instruments), "ruler");
    assert_eq!((notice.text.as_str(), notice.word_meant()), ("stopwach", Some("stopwatch")));
}

#[test]
fn a_slip_in_a_name_is_told_from_a_parameter_of_the_host() {
    for (name, text, meant) in [
        ("perod", "3", Setting::Period),
        ("peroid", "2 s", Setting::Period),
        ("instrument", "ruler", Setting::Instruments),
        ("Wave_Hieght", "8cm", Setting::WaveHeight),
        ("pause", "", Setting::Paused),
        ("dept", "2", Setting::Depth),
    ] {
        assert_eq!(setting_meant(name, text), Some(meant), "{name}");
    }
    let foreign = "id=7&mode=view&dept=physics&dept=1042&list=1&reset=1&page=2&section=3&sesskey=ab&module=12&user=5\
        &preview=1&tour=6&title=9&class=1&style=&height=1&utm_source=mail&language=fr&=";
    for (name, text) in foreign.split('&').filter_map(|pair| pair.split_once('=')) {
        assert_eq!(setting_meant(name, text), None, "{name}");
    }
}

#[test]
fn text_is_read_up_to_the_limit_and_refused_past_it() {
    let padded = |length: usize| format!("{:>length$}", 2);
    assert_eq!(read("period", &padded(TEXT_LIMIT_BYTES)), ("2".to_owned(), vec![]));
    assert_eq!(read("period", &padded(TEXT_LIMIT_BYTES + 1)), ("1.4".to_owned(), vec![Problem::TooLong]));
}

#[test]
fn a_good_value_clears_the_notice_about_a_bad_one() {
    assert!(scene("period=slow&period=2").notices().is_empty());
}

#[test]
fn explicit_settings_win_over_a_preset_in_either_order() {
    for query in ["preset=single-wave&current=1", "current=1&preset=single-wave"] {
        let scene = scene(query);
        assert_eq!([Setting::Current, Setting::WindSpeed].map(|setting| scene.settings().number(setting)), [1.0, 0.0]);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_makes_the_reader_panic_or_leave_the_range(
        index in 0..TABLE.len(),
        text in prop_oneof![any::<String>(), "[-+0-9.,;:e °%smhkpaw/時分半北西()]{0,14}"],
    ) {
        let _ = setting_named(&text);
        let (mut typed, mut again, setting) = (Settings::default(), Settings::default(), TABLE[index].id);
        typed.set(setting, &text);
        again.set(setting, &typed.print(setting));
        prop_assert_eq!(again.value(setting), typed.value(setting));
        prop_assert!(again.notices().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn printing_and_reading_any_settings_gives_them_back(query in any_query()) {
        let (original, mut copy) = (scene(&query), Scene::default());
        for (name, text) in original.entries() {
            copy.set(setting_named(name).unwrap(), &text);
        }
        for spec in TABLE {
            prop_assert_eq!(copy.settings().value(spec.id), original.settings().value(spec.id), "{}", spec.name);
        }
        prop_assert_eq!(copy.surface().waves, original.surface().waves);
    }
}
