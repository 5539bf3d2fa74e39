//! Writes the Rust side of what a WGSL module declares.

use naga::{ArraySize, Expression, Handle, Literal, Module, ScalarKind, Type, TypeInner};
use std::fmt::Write;

/// Each constant, and each struct with its padding spelt out.
pub fn rust_declarations(module: &Module) -> String {
    let mut text = String::new();
    for (_, constant) in module.constants.iter() {
        let value = match module.global_expressions[constant.init] {
            Expression::Literal(Literal::U32(value)) => value.to_string(),
            Expression::Literal(Literal::F32(value)) => format!("{value:?}"),
            _ => panic!("a shared constant is a u32 or an f32"),
        };
        let name = constant.name.as_deref().unwrap_or_default();
        let _ = writeln!(text, "pub const {name}: {} = {value};", rust_type(module, constant.ty));
    }
    for (handle, declared) in module.types.iter() {
        let TypeInner::Struct { members, span } = &declared.inner else { continue };
        assert_eq!(span % 16, 0, "WebGL2 needs {:?} to fill a multiple of 16 bytes", declared.name);
        text += "#[repr(C)] #[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]\n";
        let _ = writeln!(text, "pub struct {} {{", rust_type(module, handle));
        let next_offsets = members.iter().skip(1).map(|member| member.offset).chain([*span]);
        for (member, next_offset) in members.iter().zip(next_offsets) {
            let name = member.name.as_deref().unwrap_or_default();
            let _ = writeln!(text, "    pub {name}: {},", rust_type(module, member.ty));
            let gap = next_offset - member.offset - module.types[member.ty].inner.size(module.to_ctx());
            if gap > 0 {
                let _ = writeln!(text, "    pub _after_{name}: [u32; {}],", gap / 4);
            }
        }
        text += "}\n";
    }
    text
}

/// The value of the `u32` constant of this name.
pub fn whole_number(module: &Module, name: &str) -> u32 {
    let found = module.constants.iter().find(|(_, constant)| constant.name.as_deref() == Some(name));
    match found.map(|(_, constant)| &module.global_expressions[constant.init]) {
        Some(Expression::Literal(Literal::U32(value))) => *value,
        _ => panic!("no u32 is called {name}"),
    }
}

fn rust_type(module: &Module, handle: Handle<Type>) -> String {
    let declared = &module.types[handle];
    match declared.inner {
        TypeInner::Scalar(scalar) if scalar.kind == ScalarKind::Uint => "u32".into(),
        TypeInner::Scalar(_) => "f32".into(),
        TypeInner::Vector { size, .. } => format!("glam::Vec{}", size as u8),
        TypeInner::Matrix { .. } => "glam::Mat4".into(),
        TypeInner::Array { base, size: ArraySize::Constant(length), .. } => {
            format!("[{}; {length}]", rust_type(module, base))
        }
        _ => declared.name.clone().expect("any other shared type is a struct"),
    }
}
