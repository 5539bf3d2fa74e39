//! The one reader of names and values as people type them. Text arrives in Unicode form NFKC.

use super::Value;
use super::table::{Kind, Setting, TABLE};
use super::units::{Unit, compass_bearing};
use lexical_parse_float::FromLexical;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Unknown,
    /// A comma that could mark either decimals or thousands.
    Ambiguous,
    /// A list with words that it may not hold, and the indices of the rest.
    Words {
        wrong: Vec<String>,
        known: Vec<usize>,
    },
}

/// The setting that `spelling` names, or `None` for someone else's parameter.
pub fn setting_named(spelling: &str) -> Option<Setting> {
    let mut name = spelling.trim();
    // What is left of an `&` that an editor escaped, perhaps more than once.
    while let Some((escape, rest)) = name.split_once(';') {
        if !same_word(escape, "amp") {
            return None;
        }
        name = rest;
    }
    TABLE.iter().find(|spec| same_word(name, spec.name)).map(|spec| spec.id)
}

/// The value that `typed` spells, not yet clamped to the setting's range.
pub fn value(setting: Setting, typed: &str) -> Result<Value, Unreadable> {
    let spec = setting.spec();
    let tidied = tidy(typed);
    let text = unquoted(&tidied);
    let is_nothing = text.is_empty() || text == "none";
    if is_nothing && spec.default.is_empty() {
        return Ok(if matches!(spec.kind, Kind::List(_)) { Value::List(Vec::new()) } else { Value::None });
    }
    match spec.kind {
        Kind::Number { unit, min, max } => number(text, unit, [min, max]).map(Value::Number),
        Kind::Flag => flag(text, spec.name).map(Value::Flag),
        Kind::Choice(words) if setting == Setting::Lang => {
            word(text.split(['-', '_']).next().unwrap_or(text), words).map(Value::Choice)
        }
        Kind::Choice(words) => word(text, words).map(Value::Choice),
        // `controls` is also written as a flag, as on a video.
        Kind::List(words) => match flag(text, spec.name) {
            Ok(on) if setting == Setting::Controls => list(if on { "basic" } else { "none" }, words),
            _ => list(text, words),
        }
        .map(Value::List),
        Kind::Point(ranges) => point(text, ranges).map(Value::Point),
        // They have a reader of their own, which keeps the good ones.
        Kind::Items(_) => Err(Unreadable::Unknown),
    }
}

pub fn unquoted(text: &str) -> &str {
    text.trim_matches([' ', '"', '\'', '“', '”', '‘', '’'])
}

pub fn tidy(typed: &str) -> String {
    let plain = |letter: char| match letter {
        '−' | '‐' | '–' | '—' => Some('-'),
        '、' => Some(','),
        '。' => Some('.'),
        '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter.to_ascii_lowercase()),
    };
    typed.chars().filter_map(plain).collect()
}

/// A word without its case, spaces, `-` and `_`.
pub fn letters(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
}

fn same_word(typed: &str, word: &str) -> bool {
    letters(typed).eq(letters(word))
}

fn word(text: &str, words: &[&str]) -> Result<usize, Unreadable> {
    words.iter().position(|word| same_word(text, word)).ok_or(Unreadable::Unknown)
}

fn flag(text: &str, name: &str) -> Result<bool, Unreadable> {
    // HTML also lets a flag's value be its own name.
    let index = word(text, &["off", "false", "0", "no", "", "on", "true", "1", "yes", name])?;
    Ok(index >= 4)
}

fn list(text: &str, words: &[&str]) -> Result<Vec<usize>, Unreadable> {
    let (mut known, mut wrong) = (Vec::new(), Vec::new());
    for item in text.split([',', ';', '+', '|']) {
        // A space parts two items unless it stands inside one: "soft shadow".
        let parts = if word(item, words).is_ok() { vec![item] } else { item.split(' ').collect() };
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            match word(part, words) {
                Ok(index) if !known.contains(&index) => known.push(index),
                Ok(_) => {}
                Err(_) => wrong.push(part.to_owned()),
            }
        }
    }
    match (known.is_empty(), wrong.is_empty()) {
        (_, false) => Err(Unreadable::Words { wrong, known }),
        (true, true) => Err(Unreadable::Unknown),
        (false, true) => Ok(known),
    }
}

fn point(text: &str, ranges: &[[f64; 2]]) -> Result<Vec<f64>, Unreadable> {
    let inner = text.trim_matches(['(', ')', '[', ']', ' ']);
    // With decimal commas, people part the coordinates by semicolons or spaces.
    let at_spaces = inner.split(' ').filter(|part| !part.is_empty()).map(|part| part.trim_end_matches(','));
    let parts: Vec<&str> = [inner.split(';').collect(), inner.split(',').collect(), at_spaces.collect()]
        .into_iter()
        .find(|parts: &Vec<&str>| parts.len() == ranges.len())
        .ok_or(Unreadable::Unknown)?;
    parts.iter().zip(ranges).map(|(part, range)| number(part, Unit::Metre, *range)).collect()
}

pub fn number(text: &str, unit: Unit, [min, max]: [f64; 2]) -> Result<f64, Unreadable> {
    // "1 5" is two numbers, but "10 000" is one.
    let groups: Vec<&str> = text.split(' ').filter(|group| !group.is_empty()).collect();
    if groups.windows(2).any(|pair| {
        let digits_after = pair[1].bytes().take_while(u8::is_ascii_digit).count();
        pair[0].ends_with(|last: char| last.is_ascii_digit()) && ![0, 3].contains(&digits_after)
    }) {
        return Err(Unreadable::Unknown);
    }
    let text = groups.concat();
    let named = match unit {
        Unit::Bearing => compass_bearing(&text),
        Unit::Hour => time_of_day(&text),
        _ => None,
    };
    if let Some(number) = named {
        return Ok(number);
    }

    let end = text.bytes().take_while(|byte| b"0123456789+-.,e".contains(byte)).count();
    let (digits, suffix) = text.split_at(end);
    // Any other number too large to hold is clamped, but a bearing has no end to clamp to.
    let amount = |digits: &str| {
        unit.convert(decimal(digits)?, suffix).filter(|number| number.is_finite() || unit != Unit::Bearing)
    };
    let with_decimal_comma = amount(&digits.replace(',', "."));
    let with_thousands = has_thousands(digits).then(|| amount(&digits.replace(',', ""))).flatten();
    let fits = |number: f64| (min..=max).contains(&number);
    match (with_decimal_comma, with_thousands) {
        (Some(small), Some(large)) if fits(small) && fits(large) && unit != Unit::Count => Err(Unreadable::Ambiguous),
        (Some(_), Some(large)) if fits(large) => Ok(large),
        (small, large) => small.or(large).ok_or(Unreadable::Unknown),
    }
}

/// The number that `text` spells in digits, sign, point and exponent. The parser would also read "inf" and "nan".
fn decimal(text: &str) -> Option<f64> {
    f64::from_lexical(text.as_bytes()).ok().filter(|_| text.bytes().all(|byte| b"0123456789+-.e".contains(&byte)))
}

fn has_thousands(digits: &str) -> bool {
    let whole = digits.trim_start_matches(['+', '-']).split('.').next().unwrap_or("");
    whole.split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.split(',').all(|group| group.len() == 3)
    })
}

/// `6:30`, `6h30`, `6時30分`, `5pm` and the like, in hours.
fn time_of_day(text: &str) -> Option<f64> {
    let marked =
        |marks: [&str; 3]| marks.into_iter().find_map(|mark| text.strip_suffix(mark).or(text.strip_prefix(mark)));
    let (morning, afternoon) = (marked(["am", "a.m.", "午前"]), marked(["pm", "p.m.", "午後"]));
    let clock = afternoon.or(morning).unwrap_or(text);
    let (hours, minutes) = clock.split_once([':', 'h', '時']).unwrap_or((clock, ""));
    let minutes = match minutes.trim_end_matches('分') {
        "" => 0.0,
        "半" => 30.0,
        digits => decimal(digits).filter(|minutes| (0.0..60.0).contains(minutes))?,
    };
    let hours = decimal(hours)?;
    let hours = match (morning, afternoon) {
        (_, Some(_)) if hours < 12.0 => hours + 12.0,
        (Some(_), _) if hours == 12.0 => 0.0,
        _ => hours,
    };
    Some(hours + minutes / 60.0)
}
