//! Gives the shared library the name under which programs look for it. Cargo gives it none.

fn main() {
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libvalid_plan.1.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libvalid_plan.so.1");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
