//! Builds the solver engine, which Trunk can't, since the engine doesn't use wasm-bindgen.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Result;

/// The engine's wasm. It is built for speed even while the page is built for debugging.
pub fn build(project: &Path) -> Result<Vec<u8>> {
    let target = project.join("target");
    let status = Command::new(env!("CARGO"))
        .args([
            "build",
            "--package=ninefold-engine",
            "--profile=engine",
            "--target=wasm32-unknown-unknown",
        ])
        .arg("--target-dir")
        .arg(&target)
        .current_dir(project)
        .status()?;
    if !status.success() {
        return Err("the engine didn't build".into());
    }
    Ok(fs::read(target.join("wasm32-unknown-unknown/engine/ninefold_engine.wasm"))?)
}
