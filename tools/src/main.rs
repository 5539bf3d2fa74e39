//! Two steps of the build: `bindgen WASM FOLDER` writes a wasm file's glue, and `settings` prints the table of settings.

// The module alone, since the crate that holds it would have wgpu compiled for this machine too.
#[expect(dead_code, unused_imports)]
#[path = "../../src/settings/mod.rs"]
mod settings;
mod settings_table;

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [step, wasm, folder] if step == "bindgen" => {
            let mut bindgen = Bindgen::new();
            bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
            bindgen.remove_producers_section(true).generate(folder)?;
        }
        [step] if step == "settings" => println!("{:#}", settings_table::as_json()),
        _ => return Err("expected `bindgen WASM FOLDER` or `settings`".into()),
    }
    Ok(())
}
