//! Lists the drawings in `assets/art`, so that adding one is adding a file, and gives the Windows
//! program its icon.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Levels and art are embedded, so a change to any file must rebuild the program.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");

    if env::var_os("CARGO_CFG_WINDOWS").is_some() && env::var_os("CARGO_FEATURE_GUI").is_some() {
        add_windows_resources()?;
    }
    let rows: String = drawings()?.iter().map(|path| row_for(path)).collect();
    let out: PathBuf = env::var_os("OUT_DIR").expect("Cargo sets it").into();
    fs::write(out.join("drawings.rs"), format!("drawings! {{\n{rows}}}\n"))
}

fn add_windows_resources() -> io::Result<()> {
    winresource::WindowsResource::new()
        .set("ProductName", "Searchlight")
        .set("FileDescription", "Searchlight")
        .set_icon("assets/desktop/searchlight.ico")
        .set_manifest_file("assets/desktop/searchlight.manifest")
        .compile_for("searchlight")
}

/// Every `.svg` in every folder of `assets/art`.
fn drawings() -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for folder in fs::read_dir("assets/art")? {
        let folder: PathBuf = folder?.path();
        if folder.is_dir() {
            for file in fs::read_dir(folder)? {
                paths.push(file?.path());
            }
        }
    }
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "svg"));
    paths.sort();
    Ok(paths)
}

/// The drawing's name and its path: `wall_top.svg` is `WallTop`.
fn row_for(path: &Path) -> String {
    let stem: String = path.file_stem().unwrap_or_default().display().to_string();
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let name: String = stem.split('_').map(capitalised).collect();
    format!("    {name} {path:?}\n")
}
