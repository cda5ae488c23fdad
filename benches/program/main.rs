//! Times the real program from outside, as a player meets it: `cargo bench`. The slow parts run
//! only by name: `cargo bench --bench program review`, `pictures`, and `import`, which takes a
//! gigabyte of disk.

#[cfg(target_os = "linux")]
#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod import;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod review;

fn main() {
    #[cfg(target_os = "linux")]
    match std::env::args().nth(1).as_deref() {
        Some("import") => import::all(),
        Some("pictures") => pictures::all(),
        Some("review") => review::all(),
        _ => measure::all(),
    }
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark reads CPU time and memory from Linux's /proc.");
}
