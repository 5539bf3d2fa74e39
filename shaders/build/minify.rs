//! Makes WGSL smaller.

use naga::{Module, TypeInner};
use std::collections::{HashMap, HashSet};

/// Names that WGSL also uses. A program may declare them, but they stay as they are.
const SHARED_WITH_WGSL: [&str; 8] =
    ["position", "step", "length", "distance", "fragment", "vertex", "uniform", "storage"];

/// One short name for each long one, the same in every program, so that their common parts compress well.
#[derive(Default)]
pub struct ShortNames(HashMap<String, String>);

impl ShortNames {
    /// Renames all that `module` declares, but for the entry points and overrides, which Rust names.
    pub fn shorten(&mut self, source: &str, module: &Module) -> String {
        let words: Vec<&str> = source.split(|letter| !is_word(letter)).filter(|word| !word.is_empty()).collect();
        let after_keyword = words.windows(2).filter(|pair| ["let", "var", "const", "fn", "struct"].contains(&pair[0]));
        let mut declared: HashSet<&str> = after_keyword.map(|pair| pair[1]).collect();
        let functions = module.functions.iter().map(|(_, function)| function);
        for function in functions.chain(module.entry_points.iter().map(|entry| &entry.function)) {
            declared.extend(function.arguments.iter().filter_map(|argument| argument.name.as_deref()));
        }
        declared.extend(module.global_variables.iter().filter_map(|(_, global)| global.name.as_deref()));
        for (_, declared_type) in module.types.iter() {
            if let TypeInner::Struct { members, .. } = &declared_type.inner {
                declared.extend(members.iter().filter_map(|member| member.name.as_deref()));
            }
        }
        let entry_points = module.entry_points.iter().map(|entry| entry.name.as_str());
        let overrides = module.overrides.iter().filter_map(|(_, switch)| switch.name.as_deref());
        for kept in entry_points.chain(overrides).chain(SHARED_WITH_WGSL) {
            declared.remove(kept);
        }

        let mut text = String::new();
        for piece in source.split_inclusive(|letter| !is_word(letter)) {
            let word = piece.trim_end_matches(|letter| !is_word(letter));
            // A single letter may be a swizzle.
            text += if word.len() > 1 && declared.contains(word) { self.short(word) } else { word };
            text += &piece[word.len()..];
        }
        text
    }

    /// A capital and a letter: no word of WGSL looks like that.
    fn short(&mut self, name: &str) -> &str {
        const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let (first, second) = (self.0.len() / LETTERS.len(), self.0.len() % LETTERS.len());
        self.0
            .entry(name.into())
            .or_insert_with(|| [LETTERS[26 + first], LETTERS[second]].map(char::from).iter().collect())
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Drops the white space that parts no two words, and no two operators that could join.
pub fn squeeze(source: &str) -> String {
    let is_operator = |letter: char| "+-*/<>=&|".contains(letter);
    let mut text = String::new();
    for piece in source.split_whitespace() {
        if (text.ends_with(is_word) && piece.starts_with(is_word))
            || (text.ends_with(is_operator) && piece.starts_with(is_operator))
        {
            text.push(' ');
        }
        text += piece;
    }
    // 0.5 is .5, and 2.0 is 2.
    let numbers = text.split_inclusive(|letter| !is_word(letter) && letter != '.');
    numbers
        .map(|piece| {
            let (number, rest) =
                piece.split_at(piece.find(|letter: char| !is_word(letter) && letter != '.').unwrap_or(piece.len()));
            let short = number
                .strip_suffix(".0")
                .map(|whole| format!("{whole}."))
                .or_else(|| number.strip_prefix("0.").map(|part| format!(".{part}")));
            short.unwrap_or(number.into()) + rest
        })
        .collect()
}
