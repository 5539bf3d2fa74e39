//! Stores once what the linked programs have in common.

use crate::minify::declarations;
use std::fmt::Write;

/// A program is cut into its declarations, and listed as their numbers.
#[derive(Default)]
pub struct Library {
    pieces: Vec<String>,
    programs: Vec<(String, Vec<usize>)>,
}

impl Library {
    pub fn add(&mut self, name: &str, source: &str) {
        let mut numbers: Vec<usize> = declarations(source).map(|piece| self.number_of(piece.into())).collect();
        // WGSL does not mind the order of declarations, only that directives come first.
        numbers.sort_by_key(|number| (!self.pieces[*number].starts_with("diagnostic"), *number));
        self.programs.push((name.to_uppercase(), numbers));
    }

    /// `DECLARATIONS`, a line to each, and a constant for each program with its lines' numbers.
    pub fn as_rust(&self) -> String {
        let mut text = format!("pub const DECLARATIONS: &str = {:?};\n", self.pieces.join("\n"));
        for (name, numbers) in &self.programs {
            let _ = writeln!(text, "pub const {name}: &[u16] = &{numbers:?};");
        }
        text
    }

    fn number_of(&mut self, piece: String) -> usize {
        self.pieces.iter().position(|known| *known == piece).unwrap_or_else(|| {
            self.pieces.push(piece);
            self.pieces.len() - 1
        })
    }
}
