//! How a pipeline is to be built. Each module keeps its own recipes as statics.

use super::variant::Variant;
use crate::uniforms::Binding;
use wgpu::{BlendState, CompareFunction, TextureFormat, VertexBufferLayout};

/// The shaders of `shaders/programs/`, linked. Each is a list of declarations, which they share.
pub mod programs {
    use super::{Binding, Entry, Program};
    include!(concat!(env!("OUT_DIR"), "/programs.rs"));
}

#[derive(PartialEq)]
pub struct Program {
    lines: &'static [u16],
    entries: &'static [Entry],
}

/// An entry point, and what it uses.
#[derive(PartialEq)]
pub struct Entry {
    pub name: &'static str,
    pub bindings: &'static [Binding],
    pub overrides: &'static [&'static str],
}

impl Program {
    pub fn source(&self) -> String {
        let declarations: Vec<&str> = programs::DECLARATIONS.split('\n').collect();
        self.lines.iter().map(|line| declarations[usize::from(*line)]).collect()
    }

    pub fn entry(&self, name: &str) -> &'static Entry {
        self.entries
            .iter()
            .find(|entry| entry.name == name)
            .unwrap_or_else(|| panic!("no entry point is called {name}"))
    }
}

#[derive(Clone, Copy)]
pub enum Output {
    Canvas,
    Textures(&'static [TextureFormat]),
}

#[derive(Clone, Copy)]
pub struct Depth {
    pub format: TextureFormat,
    pub test: CompareFunction,
    pub is_written: bool,
}

impl Depth {
    /// The nearest surface wins.
    pub const fn opaque(format: TextureFormat) -> Option<Self> {
        Some(Self { format, test: CompareFunction::Less, is_written: true })
    }

    /// For what hides nothing that is drawn after it.
    pub const fn tested(format: TextureFormat, test: CompareFunction) -> Option<Self> {
        Some(Self { format, test, is_written: false })
    }
}

pub struct Recipe {
    pub program: &'static Program,
    pub vertex: &'static str,
    pub fragment: Option<&'static str>,
    /// Whether a frame of this kind may draw with it. That says what is compiled ahead.
    pub is_needed: fn(Variant) -> bool,
    pub buffers: &'static [VertexBufferLayout<'static>],
    pub is_strip: bool,
    pub cull: Option<wgpu::Face>,
    pub depth: Option<Depth>,
    pub output: Output,
    pub blend: Option<BlendState>,
}

impl Recipe {
    /// Opaque triangles with no vertex buffer and no depth test.
    pub const fn new(program: &'static Program, output: Output, is_needed: fn(Variant) -> bool) -> Self {
        Self {
            program,
            vertex: "vertex",
            fragment: Some("fragment"),
            is_needed,
            buffers: &[],
            is_strip: false,
            cull: None,
            depth: None,
            output,
            blend: None,
        }
    }
}
