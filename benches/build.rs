//! Compiles the rivals with GCC and with clang, as well as this machine allows, and finds the archive
//! that `make` has built.

fn main() {
    // In a package of this crate alone there is no header, and nothing is linked.
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    if std::path::Path::new(root).join("include").exists() {
        for compiler in ["gcc", "clang"] {
            let (mut build, table) = (cc::Build::new(), compiler.to_uppercase());
            build.compiler(compiler).file("table.c").include(format!("{root}/include"));
            build.define("TABLE", &*table).opt_level(3).flag("-march=native");
            build.flag("-pedantic").warnings_into_errors(true).compile(&format!("by_{compiler}"));
        }
    }
    println!("cargo::rustc-link-search={root}/target/dist/host");
    println!("cargo::rerun-if-changed={root}/target/dist/host/libvalid_plan.a");
    for file in ["rivals.c", "branchless.c", "table.c"] {
        println!("cargo::rerun-if-changed={file}");
    }
}
