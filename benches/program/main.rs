//! Times the real program from outside, as a player meets it: `cargo bench`.

#[cfg(target_os = "linux")]
#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    measure::all();
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark reads CPU time and memory from Linux's /proc.");
}
