//! Links each shader in `programs/` with its imports, checks it with naga and squeezes it. Also writes the
//! Rust side of their bindings, so that the two cannot drift apart, and the blue noise.

mod bindings;
mod blue_noise;
#[path = "../../src/constants.rs"]
mod constants;
mod entries;
mod library;
mod minify;
#[expect(dead_code)]
#[path = "../../src/random/seeded.rs"]
mod seeded;

use bindings::Bindings;
use blue_noise::blue_noise;
use entries::entries_of;
use library::Library;
use minify::squeeze;
use naga::Module;
use naga::valid::ModuleInfo;
use std::path::Path;
use std::{env, fs};
use wesl::{ManglerKind, Wesl};

const TEST_PROGRAM: &str = "probe";

fn main() {
    println!("cargo::rerun-if-changed=shaders");
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let write = |name: &str, bytes: &[u8]| fs::write(Path::new(&out).join(name), bytes).expect("OUT_DIR is writable");

    let mut linker = Wesl::new("shaders");
    linker.set_mangler(ManglerKind::None);
    for (name, kind, value) in constants::ALL {
        linker.add_constant(name, if *kind == "u32" { (*value as u32).into() } else { (*value as f32).into() });
    }
    let (mut library, mut bindings) = (Library::default(), Bindings::default());
    let mut programs: Vec<_> = fs::read_dir("shaders/programs")
        .expect("the programs' folder exists")
        .flatten()
        .map(|entry| entry.path())
        .collect();
    programs.sort();
    for path in programs {
        let name = path.file_stem().expect("a file has a name").to_string_lossy();
        let root = format!("package::programs::{name}").parse().expect("a program's name is a module path");
        let source = linker.compile(&root).unwrap_or_else(|error| panic!("{error}")).to_string();
        let (module, info) = validated(&name, &source);
        let squeezed = squeeze(&source);
        validated(&name, &squeezed);
        write(&format!("{name}.wgsl"), squeezed.as_bytes());
        let entries = entries_of(&module, &info);
        if name == TEST_PROGRAM {
            let lines = entries.iter().map(|entry| format!("{} {}\n", entry.name, entry.bindings.join(" ")));
            write("probe_bindings", String::from_iter(lines).as_bytes());
        } else {
            library.add(&name, &squeezed, &entries);
            bindings.add(&module);
        }
    }
    write("programs.rs", library.as_rust().as_bytes());
    write("bindings.rs", bindings.as_rust().as_bytes());
    write("blue_noise", &blue_noise(constants::BLUE_NOISE_SIDE as usize));
}

fn validated(name: &str, source: &str) -> (Module, ModuleInfo) {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(source, name)));
    let info = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::default())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(source, name)));
    (module, info)
}
