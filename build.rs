//! Levels and art are embedded folder by folder, so a change to any file must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}
