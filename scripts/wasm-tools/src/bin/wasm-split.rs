//! Cuts a WebAssembly file at its `#[wasm_split]` functions: `wasm-split FILE FOLDER`.
//!
//! The folder gets the shell as `site.wasm`, the other pieces, and a loader that lists them.

use std::{env, error::Error, fs, path::PathBuf};

use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [file, folder] = &arguments[..] else { return Err("usage: wasm-split FILE FOLDER".into()) };
    let (code, shell) = (fs::read(file)?, folder.join("site.wasm"));
    let mut options = Options::new(&code);
    options.output_dir = folder;
    options.main_out_path = &shell;
    options.main_module = "./site.js";
    transform(options)?;
    Ok(())
}
