//! Stores once what the linked programs have in common.

use crate::bindings::camel_case;
use crate::entries::Entry;
use crate::minify::declarations;
use std::fmt::Write;

/// A program is cut into its declarations, and listed as their numbers.
#[derive(Default)]
pub struct Library {
    pieces: Vec<String>,
    /// As Rust.
    programs: String,
}

impl Library {
    pub fn add(&mut self, name: &str, source: &str, entries: &[Entry]) {
        let mut numbers: Vec<usize> = declarations(source).map(|piece| self.number_of(piece.into())).collect();
        // WGSL does not mind the order of declarations, only that directives come first.
        numbers.sort_by_key(|number| (!self.pieces[*number].starts_with("diagnostic"), *number));
        let (name, entries) = (name.to_uppercase(), String::from_iter(entries.iter().map(entry_as_rust)));
        let _ = writeln!(
            self.programs,
            "pub static {name}: Program = Program {{ lines: &{numbers:?}, entries: &[{entries}] }};"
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

fn entry_as_rust(Entry { name, bindings, overrides }: &Entry) -> String {
    let bindings: String = bindings.iter().map(|name| format!("Binding::{},", camel_case(name))).collect();
    format!("Entry {{ name: {name:?}, bindings: &[{bindings}], overrides: &{:?} }},", Vec::from_iter(overrides))
}
