//! Links each shader in `programs/` with its imports, checks it with naga and squeezes it. Also
//! writes the Rust side of `uniforms.wesl`, so that the two layouts cannot drift apart.

use naga::{ArraySize, Expression, Handle, Literal, Module, ScalarKind, Type, TypeInner};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};
use wesl::{ManglerKind, Wesl};

fn main() {
    println!("cargo::rerun-if-changed=shaders");
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let write = |name: &str, text: &str| fs::write(Path::new(&out).join(name), text).expect("OUT_DIR is writable");

    let mut linker = Wesl::new("shaders");
    linker.set_mangler(ManglerKind::None);
    for entry in fs::read_dir("shaders/programs").expect("the programs' folder exists").flatten() {
        let path = entry.path();
        let name = path.file_stem().expect("a file has a name").to_string_lossy();
        let root = format!("package::programs::{name}").parse().expect("a program's name is a module path");
        let source = linker.compile(&root).unwrap_or_else(|error| panic!("{error}")).to_string();
        validated(&name, &source);
        let squeezed = squeeze(&source);
        validated(&name, &squeezed);
        write(&format!("{name}.wgsl"), &squeezed);
    }

    let uniforms = fs::read_to_string("shaders/uniforms.wesl").expect("the uniforms' file exists");
    write("uniforms.rs", &rust_declarations(&validated("uniforms", &uniforms)));
}

fn validated(name: &str, source: &str) -> Module {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(source, name)));
    naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::default())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(source, name)));
    module
}

/// Drops the white space that parts no two words, and no two operators that could join.
fn squeeze(source: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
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
    text
}

/// Each constant, and each struct with its padding spelt out.
fn rust_declarations(module: &Module) -> String {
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
