//! Compiles the rivals as well as this machine allows, and finds the archive that `make` has built.

fn main() {
    // In a package of this crate alone there is no header, and nothing is linked.
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    if std::path::Path::new(root).join("include").exists() {
        let mut build = cc::Build::new();
        build.file("rivals.c").include(format!("{root}/include")).opt_level(3);
        build.flag_if_supported("-march=native").compile("rivals");
    }
    println!("cargo::rustc-link-search={root}/target/dist/host");
    println!("cargo::rerun-if-changed={root}/target/dist/host/libvalid_plan.a");
    println!("cargo::rerun-if-changed=rivals.c");
}
