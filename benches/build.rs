//! Compiles the C contenders as well as this machine allows.

fn main() {
    let mut build = cc::Build::new();
    build
        .files(["baseline.c", "rivals.c"])
        .opt_level(3)
        .flag_if_supported("-march=native")
        .compile("baseline");
    println!("cargo::rerun-if-changed=baseline.c");
    println!("cargo::rerun-if-changed=rivals.c");
}
