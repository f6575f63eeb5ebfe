//! The part of wasm-bindgen's command line that Trunk and the build's hook use.
//!
//! The whole command takes minutes longer to compile, for the sake of a test runner that this project does not use.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    let mut out_dir = String::new();
    for argument in env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-dir", folder) => folder.clone_into(&mut out_dir),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--keep-lld-exports", _) => _ = bindgen.keep_lld_exports(true),
            ("--no-demangle", _) => _ = bindgen.demangle(false),
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            _ if argument.ends_with(".wasm") => _ = bindgen.input_path(&argument),
            _ => return Err(format!("Kletka's wasm-bindgen does not take {argument}").into()),
        }
    }
    Ok(bindgen.omit_default_module_path(false).generate(out_dir)?)
}
