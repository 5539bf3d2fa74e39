//! What a mistyped name or word was meant to be.

use super::read::letters;
use super::{Setting, Settings, TABLE};

/// The one of `words` that `typed` is a slip or two from.
pub fn nearest(typed: &str, words: impl IntoIterator<Item = &'static str>) -> Option<&'static str> {
    let plain = |word| String::from_iter(letters(word).map(char::from));
    let typed = plain(typed);
    let slips_to = |word: &'static str| {
        let right = plain(word);
        let allowed = if right.len() < 8 { 1 } else { 2 };
        // People seldom miss the first letter, and many other words differ only there: list, mist.
        let is_near = typed.chars().next() == right.chars().next() && typed.len().abs_diff(right.len()) <= allowed;
        let slips = is_near.then(|| strsim::osa_distance(&typed, &right))?;
        (slips <= allowed).then_some((slips, word))
    };
    words.into_iter().filter_map(slips_to).min().map(|(_, word)| word)
}

/// The setting that an unknown parameter was meant to be. Its value must suit that setting too,
/// which tells `dept=2` from a host's own `dept=physics`.
pub fn setting_meant(name: &str, typed: &str) -> Option<Setting> {
    let setting = super::setting_named(nearest(name, TABLE.iter().map(|spec| spec.name))?)?;
    let mut trial = Settings::default();
    trial.set(setting, typed);
    trial.notices().is_empty().then_some(setting)
}
