//! What the reader is told when a value is not used as given. The page puts it into words.

use super::{Kind, Setting, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    OutOfRange,
    Unreadable,
    Ambiguous,
    TooLong,
    Breaking,
    Shallow,
    CanvasTooLarge,
    /// From here on, each is about one item of a list.
    ItemUnreadable,
    ItemOutOfRange,
    TooManyItems,
    TooManyCorners,
    NoLength,
    OnLand,
    InsidePost,
    CrossesItself,
    NoArea,
    OutsideBasin,
    /// These are about a whole setting again.
    TooFastForBasin,
    NotInPaper,
    NotWithBasin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub problem: Problem,
    pub setting: Option<Setting>,
    /// The start of what was typed.
    pub text: String,
    /// What was asked for, then what is used or allowed.
    pub numbers: Vec<f64>,
}

impl Notice {
    pub fn about_text(problem: Problem, setting: Setting, typed: &str) -> Self {
        Self { problem, setting: Some(setting), text: typed.chars().take(60).collect(), numbers: Vec::new() }
    }

    /// Its number is the item's place in the list, from 1.
    pub fn about_item(problem: Problem, setting: Setting, index: usize, text: &str) -> Self {
        Self { numbers: vec![index as f64 + 1.0], ..Self::about_text(problem, setting, text) }
    }

    pub fn about_numbers(problem: Problem, setting: Option<Setting>, numbers: &[f64]) -> Self {
        Self { problem, setting, text: String::new(), numbers: numbers.to_vec() }
    }

    /// The word that the one typed may be a slip for.
    pub fn word_meant(&self) -> Option<&'static str> {
        let (Kind::Choice(words) | Kind::List(words)) = self.setting?.spec().kind else { return None };
        spelling::nearest(&self.text, words.iter().copied())
    }
}

impl Problem {
    /// The public notice code, and the cause, which chooses the wording.
    pub fn code_and_cause(self) -> (&'static str, &'static str) {
        match self {
            Self::OutOfRange => ("out-of-range", "value"),
            Self::Unreadable => ("unreadable", "value"),
            Self::Ambiguous => ("unreadable", "ambiguous"),
            Self::TooLong => ("unreadable", "length"),
            Self::Breaking => ("breaking", "height"),
            Self::Shallow => ("shallow", "height"),
            Self::CanvasTooLarge => ("out-of-range", "canvas"),
            Self::ItemUnreadable => ("unreadable", "item"),
            Self::ItemOutOfRange => ("out-of-range", "item"),
            Self::TooManyItems => ("out-of-range", "count"),
            Self::TooManyCorners => ("out-of-range", "corners"),
            Self::NoLength => ("unused", "point"),
            Self::OnLand => ("unused", "land"),
            Self::InsidePost => ("unused", "post"),
            Self::CrossesItself => ("unused", "crossing"),
            Self::NoArea => ("unused", "area"),
            Self::OutsideBasin => ("out-of-range", "basin"),
            Self::TooFastForBasin => ("out-of-range", "speed"),
            Self::NotInPaper => ("unused", "paper"),
            Self::NotWithBasin => ("unused", "veer"),
        }
    }
}
