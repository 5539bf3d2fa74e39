//! What the shaders bind. Each `var` that they declare is a [`Binding`] here, and each uniform block a struct.
//! The build writes both from the shaders.

include!(concat!(env!("OUT_DIR"), "/bindings.rs"));

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Its place among all the blocks, in bytes.
    Block {
        offset: u32,
        size: u32,
    },
    Texture(Texels),
    Sampler(Sampler),
}

/// How a texture is read.
#[derive(Clone, Copy, Debug)]
pub enum Texels {
    Filtered,
    Unfiltered,
    Compared,
    Whole,
}

#[derive(Clone, Copy, Debug)]
pub enum Sampler {
    Tiling,
    Clamped,
    Nearest,
    Comparing,
}

pub trait Block {
    fn binding(&self) -> Binding;

    /// Lays it out as WGSL does, from the start of `bytes`.
    fn write(&self, bytes: &mut [u8]);
}

impl Binding {
    /// Its `@binding`.
    pub fn number(self) -> u32 {
        BINDINGS[self as usize].0
    }

    pub fn kind(self) -> Kind {
        BINDINGS[self as usize].1
    }
}

fn put(bytes: &mut [u8], offset: usize, field: &[u8]) {
    bytes[offset..][..field.len()].copy_from_slice(field);
}
