//! Links each shader in `programs/` with its imports, checks it with naga and squeezes it. Also
//! writes the Rust side of `uniforms.wesl`, so that the two layouts cannot drift apart, and the blue noise.

mod blue_noise;
mod declarations;
mod library;
mod minify;
mod overrides;
#[expect(dead_code)]
#[path = "../../src/random/seeded.rs"]
mod seeded;

use blue_noise::blue_noise;
use declarations::{rust_declarations, whole_number};
use library::Library;
use minify::squeeze;
use naga::Module;
use overrides::overrides_used;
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
    let mut library = Library::default();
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
        let module = validated(&name, &source);
        let squeezed = squeeze(&source);
        validated(&name, &squeezed);
        write(&format!("{name}.wgsl"), squeezed.as_bytes());
        if name != TEST_PROGRAM {
            library.add(&name, &squeezed, overrides_used(&module));
        }
    }
    write("programs.rs", library.as_rust().as_bytes());

    let uniforms = fs::read_to_string("shaders/uniforms.wesl").expect("the uniforms' file exists");
    let uniforms = validated("uniforms", &uniforms);
    write("uniforms.rs", rust_declarations(&uniforms).as_bytes());
    write("blue_noise", &blue_noise(whole_number(&uniforms, "BLUE_NOISE_SIDE") as usize));
}

fn validated(name: &str, source: &str) -> Module {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(source, name)));
    naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::default())
        .validate(&module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string_with_path(source, name)));
    module
}
