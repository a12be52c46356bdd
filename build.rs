//! What Cargo cannot be told in its manifest.

fn main() {
    // Levels and art are embedded, so a change to any file must rebuild the program.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}
