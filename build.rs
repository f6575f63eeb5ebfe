//! Keeps the site's relocations, which `wasm-split-cli` needs to cut it into a download for each game.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=site=--emit-relocs");
    }
}
