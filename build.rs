//! Records the compiler's version, which `bench` writes beside its timings.

use std::process::Command;

fn main() {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let version =
        Command::new(rustc).arg("-V").output().map(|output| output.stdout).unwrap_or_default();
    println!("cargo::rustc-env=GRIDSTRESS_RUSTC={}", String::from_utf8_lossy(&version).trim());
    println!("cargo::rerun-if-changed=build.rs");
}
