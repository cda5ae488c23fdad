//! Times the real program from outside, as a player meets it: `cargo bench`, and for imports,
//! which take minutes and a gigabyte of disk, `cargo bench --bench program import`.

#[cfg(target_os = "linux")]
#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod import;
#[cfg(target_os = "linux")]
mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    match std::env::args().any(|word| word == "import") {
        true => import::all(),
        false => measure::all(),
    }
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark reads CPU time and memory from Linux's /proc.");
}
