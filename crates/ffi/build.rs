//! Gives the shared library the name under which programs look for it, and tells Cortex-M apart
//! from other Arm cores. Cargo does neither.

fn main() {
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libvalid_plan.1.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libvalid_plan.so.1");
    }
    println!("cargo::rustc-check-cfg=cfg(thumb, landing_pads)");
    if std::env::var("TARGET").is_ok_and(|triple| triple.starts_with("thumb")) {
        println!("cargo::rustc-cfg=thumb");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
