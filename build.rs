//! What Cargo cannot be told in its manifest.

fn main() {
    // Relocating Bevy's tables takes 15 MB at every start, even of a command that opens no window.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // Levels and art are embedded, so a change to any file must rebuild the program.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}
