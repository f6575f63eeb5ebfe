//! Keeps the site's relocations, which `wasm-split` needs to cut it into a download for each game.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=site=--emit-relocs");
        // The scripts keep both sets of flags. Trunk, when it is run by hand, cannot.
        if !std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("simd128")) {
            println!(
                "cargo::warning=RUSTFLAGS has replaced the flags in .cargo/config.toml, so Life's engines lack SIMD. \
                 Use scripts/build, or put your flags in CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS."
            );
        }
    }
}
