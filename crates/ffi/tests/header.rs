//! The committed header is the one that cbindgen makes. `make header` rewrites it.

use std::{env, fs, path::Path};

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let path = root.join("../../include/valid_plan.h");
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap())
        .with_src(root.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    if env::var_os("WRITE_HEADER").is_some() {
        fs::write(&path, &header).unwrap();
    }
    assert!(fs::read(path).unwrap() == header, "include/valid_plan.h is stale: run `make header`");
}
