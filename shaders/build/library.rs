//! Stores once what the linked programs have in common.

use crate::minify::declarations;
use std::collections::BTreeSet;
use std::fmt::Write;

/// A program is cut into its declarations, and listed as their numbers.
#[derive(Default)]
pub struct Library {
    pieces: Vec<String>,
    /// As Rust.
    programs: String,
}

impl Library {
    pub fn add(&mut self, name: &str, source: &str, overrides: BTreeSet<(String, String)>) {
        let mut numbers: Vec<usize> = declarations(source).map(|piece| self.number_of(piece.into())).collect();
        // WGSL does not mind the order of declarations, only that directives come first.
        numbers.sort_by_key(|number| (!self.pieces[*number].starts_with("diagnostic"), *number));
        let (name, overrides) = (name.to_uppercase(), Vec::from_iter(overrides));
        let _ = writeln!(
            self.programs,
            "pub const {name}: Program = Program {{ lines: &{numbers:?}, overrides: &{overrides:?} }};"
        );
    }

    /// `DECLARATIONS`, a line to each, and a constant for each program.
    pub fn as_rust(&self) -> String {
        format!("pub const DECLARATIONS: &str = {:?};\n{}", self.pieces.join("\n"), self.programs)
    }

    fn number_of(&mut self, piece: String) -> usize {
        self.pieces.iter().position(|known| *known == piece).unwrap_or_else(|| {
            self.pieces.push(piece);
            self.pieces.len() - 1
        })
    }
}
