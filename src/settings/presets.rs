//! Named sets of values.

use super::Setting::{self, *};

pub const NAMES: &[&str] =
    &["single-wave", "mirror-calm", "evening-glitter", "fresh-breeze", "clear-shallows", "morning-mist"];

/// In the order of [`NAMES`].
pub const VALUES: [&[(Setting, &str)]; NAMES.len()] = [
    &[(Irregularity, "0"), (WindSpeed, "0"), (Current, "0"), (Reflection, "0")],
    &[(WaveHeight, "0.012"), (Period, "1.8"), (WindSpeed, "0.4"), (Current, "0.15"), (Hour, "17.4")],
    &[(Hour, "18.2"), (Camera, "bridge"), (WindSpeed, "3"), (WaveHeight, "0.05"), (Irregularity, "0.8")],
    &[
        (WindSpeed, "9"),
        (WaveHeight, "0.2"),
        (Period, "1.5"),
        (Irregularity, "0.9"),
        (WindDirection, "115"),
        (Hour, "10"),
    ],
    &[
        (Depth, "0.45"),
        (RiverWidth, "24"),
        (WaveHeight, "0.015"),
        (Period, "0.9"),
        (WindSpeed, "1.2"),
        (Current, "0.5"),
        (Hour, "13"),
    ],
    &[(Mist, "0.6"), (Hour, "6"), (WaveHeight, "0.015"), (WindSpeed, "0.8")],
];
