//! Units, and the ways that people write them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Metre,
    Second,
    Hertz,
    MetrePerSecond,
    Degree,
    /// Degrees that wrap round the compass.
    Bearing,
    /// A time of day.
    Hour,
    Ratio,
    Factor,
    Count,
}

impl Unit {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Metre => "m",
            Self::Second => "s",
            Self::Hertz => "Hz",
            Self::MetrePerSecond => "m/s",
            Self::Degree | Self::Bearing => "°",
            Self::Hour => "h",
            Self::Factor => "×",
            Self::Ratio | Self::Count => "",
        }
    }

    /// `amount` of the unit written `suffix` (lower case, no spaces), in this unit.
    pub fn convert(self, amount: f64, suffix: &str) -> Option<f64> {
        // Spellings, multiplier, divisor. Dividing keeps 7 cm the same number as 0.07 m.
        let spellings: &[(&str, f64, f64)] = match self {
            Self::Metre => &[
                ("m metre metres meter meters メートル", 1.0, 1.0),
                ("cm センチ", 1.0, 100.0),
                ("mm ミリ", 1.0, 1000.0),
                ("km", 1000.0, 1.0),
                ("ft feet foot", 3048.0, 1e4),
                ("in inch inches", 254.0, 1e4),
            ],
            Self::Second => &[
                ("s sec secs second seconds 秒", 1.0, 1.0),
                ("ms", 1.0, 1000.0),
                ("min minute minutes 分", 60.0, 1.0),
                ("h hr hour hours 時間", 3600.0, 1.0),
            ],
            Self::Hertz => &[("hz hertz /s s-1 ヘルツ", 1.0, 1.0)],
            Self::MetrePerSecond => &[
                ("m/s m∕s mps m/sec ms-1 m/秒", 1.0, 1.0),
                ("cm/s", 1.0, 100.0),
                ("km/h kmh kph km/hr", 10.0, 36.0),
                ("kn kt kts knot knots ノット", 1852.0, 3600.0),
                ("mph", 44704.0, 1e5),
            ],
            // NFKC turns the ordinal sign º into o, and the ring ˚ into a combining one.
            Self::Degree | Self::Bearing => {
                &[("° deg degree degrees 度 o \u{30a}", 1.0, 1.0), ("rad", 180.0, std::f64::consts::PI)]
            }
            Self::Hour => &[("h", 1.0, 1.0)],
            Self::Ratio | Self::Factor => &[("x × 倍", 1.0, 1.0), ("%", 1.0, 100.0)],
            Self::Count => &[("k", 1000.0, 1.0)],
        };
        if suffix.is_empty() {
            return Some(amount);
        }
        let known = spellings.iter().find(|(words, ..)| words.split(' ').any(|word| word == suffix));
        known.map(|(_, multiplier, divisor)| amount * multiplier / divisor)
    }
}

/// The bearing of a compass point such as `sw`, `southwest` or `南西`.
pub fn compass_bearing(name: &str) -> Option<f64> {
    const LETTERS: [(&str, &str); 9] = [
        ("north", "n"),
        ("east", "e"),
        ("south", "s"),
        ("west", "w"),
        ("北", "n"),
        ("東", "e"),
        ("南", "s"),
        ("西", "w"),
        ("-", ""),
    ];
    let (mut letters, mut rest) = (String::new(), name);
    while let Some((letter, after)) = LETTERS.iter().find_map(|(word, letter)| Some((letter, rest.strip_prefix(word)?)))
    {
        letters += letter;
        rest = after;
    }
    letters += rest;
    let mut points = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw".split(' ');
    points.position(|point| point == letters).map(|index| index as f64 * 22.5)
}
