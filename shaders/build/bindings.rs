//! Writes the Rust side of the shaders' bindings: a name for each, and a struct for each uniform block.

use naga::{ArraySize, Handle, ImageClass, Module, ScalarKind, Type, TypeInner};
use std::collections::BTreeMap;
use std::fmt::Write;

/// Each uniform block starts at a multiple of this.
const ALIGNMENT: u32 = 256;

#[derive(Default)]
pub struct Bindings {
    /// By name: its number, and its `Kind` as Rust.
    found: BTreeMap<String, (u32, String)>,
    /// By name, as Rust.
    structs: BTreeMap<String, String>,
    block_bytes: u32,
}

impl Bindings {
    pub fn add(&mut self, module: &Module) {
        for (_, variable) in module.global_variables.iter() {
            let (Some(name), Some(place)) = (&variable.name, &variable.binding) else { continue };
            let namesake = self.found.iter().find(|(other, (number, _))| *other == name || *number == place.binding);
            match namesake {
                Some((other, (number, _))) => {
                    assert!(other == name && *number == place.binding, "{name} and {other} need a number each")
                }
                None => {
                    let kind = self.kind_of(module, name, variable.ty);
                    self.found.insert(name.clone(), (place.binding, kind));
                }
            }
        }
    }

    pub fn as_rust(&self) -> String {
        let names: String = self.found.keys().map(|name| camel_case(name) + ",").collect();
        let rows: String = self.found.values().map(|(number, kind)| format!("({number}, {kind}),")).collect();
        format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Binding {{ {names} }}
            pub static BINDINGS: [(u32, Kind); {}] = [{rows}];
            pub const BLOCK_BYTES: u32 = {};\n{}",
            self.found.len(),
            self.block_bytes,
            String::from_iter(self.structs.values().cloned()),
        )
    }

    /// WGSL does not say what may be filtered. Depth read as a float may not, so it goes by the names.
    fn kind_of(&mut self, module: &Module, name: &str, handle: Handle<Type>) -> String {
        match module.types[handle].inner {
            TypeInner::Sampler { .. } => format!("Kind::Sampler(Sampler::{})", camel_case(name)),
            TypeInner::Image { class: ImageClass::Depth { .. }, .. } => "Kind::Texture(Texels::Compared)".into(),
            TypeInner::Image { class: ImageClass::Sampled { kind: ScalarKind::Uint, .. }, .. } => {
                "Kind::Texture(Texels::Whole)".into()
            }
            TypeInner::Image { .. } if name.ends_with("_depth") => "Kind::Texture(Texels::Unfiltered)".into(),
            TypeInner::Image { .. } => "Kind::Texture(Texels::Filtered)".into(),
            _ => {
                let (offset, size) = (self.block_bytes, self.add_block(module, name, handle));
                self.block_bytes += size.next_multiple_of(ALIGNMENT);
                format!("Kind::Block {{ offset: {offset}, size: {size} }}")
            }
        }
    }

    /// Its struct has no padding: each field is written to its own place. Returns its size.
    fn add_block(&mut self, module: &Module, name: &str, handle: Handle<Type>) -> u32 {
        let TypeInner::Struct { members, span } = &module.types[handle].inner else { panic!("{name} is no struct") };
        assert_eq!(span % 16, 0, "WebGL2 needs {name} to fill a multiple of 16 bytes");
        let (mut fields, mut writes) = (String::new(), String::new());
        for member in members {
            let field = member.name.as_deref().unwrap_or_default();
            let _ = write!(fields, "pub {field}: {},", self.rust_type(module, member.ty));
            let _ = write!(writes, "put(bytes, {}, bytemuck::bytes_of(&self.{field}));", member.offset);
        }
        let (own, binding) = (module.types[handle].name.clone().unwrap_or_default(), camel_case(name));
        let text = format!(
            "#[derive(Clone, Copy, PartialEq)] pub struct {own} {{ {fields} }}
            impl Block for {own} {{
                fn binding(&self) -> Binding {{ Binding::{binding} }}
                fn write(&self, bytes: &mut [u8]) {{ {writes} }}
            }}\n"
        );
        self.structs.insert(own, text);
        *span
    }

    /// A struct within a block is copied whole, so its fields must leave no gap.
    fn rust_type(&mut self, module: &Module, handle: Handle<Type>) -> String {
        let declared = &module.types[handle];
        match &declared.inner {
            TypeInner::Scalar(scalar) if scalar.kind == ScalarKind::Uint => "u32".into(),
            TypeInner::Scalar(_) => "f32".into(),
            TypeInner::Vector { size, .. } => format!("glam::Vec{}", *size as u8),
            TypeInner::Matrix { .. } => "glam::Mat4".into(),
            TypeInner::Array { base, size: ArraySize::Constant(length), .. } => {
                format!("[{}; {length}]", self.rust_type(module, *base))
            }
            TypeInner::Struct { members, span } => {
                let own = declared.name.clone().unwrap_or_default();
                let field = |member: &naga::StructMember| {
                    format!(
                        "pub {}: {},",
                        member.name.as_deref().unwrap_or_default(),
                        self.rust_type(module, member.ty)
                    )
                };
                let fields: String = members.iter().map(field).collect();
                let text = format!(
                    "#[repr(C)] #[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
                    pub struct {own} {{ {fields} }}
                    const _: () = assert!(size_of::<{own}>() == {span});\n"
                );
                self.structs.insert(own.clone(), text);
                own
            }
            other => panic!("Rust has no type for {other:?}"),
        }
    }
}

pub fn camel_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
