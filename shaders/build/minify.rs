//! Makes WGSL smaller.

use naga::{Module, TypeInner};
use std::collections::{HashMap, HashSet};

/// Names that WGSL also uses. A program may declare them, but they stay as they are.
const SHARED_WITH_WGSL: [&str; 6] = ["position", "step", "length", "distance", "fragment", "vertex"];
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// One short name for each long one, the same in every program, so that their common parts stay alike.
#[derive(Default)]
pub struct ShortNames(HashMap<String, String>);

impl ShortNames {
    /// Renames all that `module` declares, but for the entry points and overrides, which Rust names.
    pub fn shorten(&mut self, source: &str, module: &Module) -> String {
        let mut names: Vec<&Option<String>> = Vec::new();
        names.extend(module.functions.iter().map(|(_, function)| &function.name));
        names.extend(module.constants.iter().map(|(_, constant)| &constant.name));
        names.extend(module.global_variables.iter().map(|(_, global)| &global.name));
        for (_, declared) in module.types.iter() {
            if let TypeInner::Struct { members, .. } = &declared.inner {
                names.extend(members.iter().map(|member| &member.name).chain([&declared.name]));
            }
        }
        let mut globals: HashSet<&str> = names.into_iter().flatten().map(String::as_str).collect();
        for kept in module.entry_points.iter().map(|entry| entry.name.as_str()).chain(SHARED_WITH_WGSL) {
            globals.remove(kept);
        }
        declarations(source).map(|declaration| self.shorten_one(declaration, &globals)).collect()
    }

    /// A function's own names become a, b, c and so on, which compresses better than names that are unique.
    fn shorten_one(&mut self, declaration: &str, globals: &HashSet<&str>) -> String {
        let (mut text, mut locals, mut is_function) = (String::new(), Vec::new(), false);
        for piece in declaration.split_inclusive(|letter| !is_word(letter)) {
            let word = piece.trim_end_matches(|letter| !is_word(letter));
            let is_declared = ["let ", "var ", "const "].iter().any(|keyword| text.ends_with(keyword))
                || (piece.ends_with(':') && !text.contains('{'));
            if is_function && is_declared && !SHARED_WITH_WGSL.contains(&word) && !locals.contains(&word) {
                locals.push(word);
            }
            is_function |= word == "fn";
            match locals.iter().position(|local| *local == word).filter(|_| !text.ends_with('.')) {
                Some(index) => text += &LETTERS[index..=index],
                None if globals.contains(word) => text += self.short(word),
                None => text += word,
            }
            text += &piece[word.len()..];
        }
        text
    }

    /// A capital and a letter: no word of WGSL looks like that.
    fn short(&mut self, name: &str) -> &str {
        let (first, second) = (26 + self.0.len() / LETTERS.len(), self.0.len() % LETTERS.len());
        self.0.entry(name.into()).or_insert_with(|| [&LETTERS[first..=first], &LETTERS[second..=second]].concat())
    }
}

/// Cuts a program into its top-level declarations.
pub fn declarations(source: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    source.split_inclusive(move |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0 && "};".contains(letter)
    })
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
