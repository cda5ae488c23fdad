//! Building for Windows on Linux, and running the tests under Wine.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::toolchain::Toolchain;

/// What the releases are built for.
const MSVC: &str = "x86_64-pc-windows-msvc";
/// What can be linked without Microsoft's libraries.
const MINGW: &str = "x86_64-pc-windows-gnu";
const TARGET_DIR: &str = "target/windows";
const GCC: &str = "x86_64-w64-mingw32-gcc";

/// Type-checks the program and its tests. It needs neither a C compiler for Windows nor Wine.
pub fn check(sh: &Shell) -> Result<()> {
    let windows = Toolchain::for_target(sh, MSVC, TARGET_DIR)?;
    let check = windows.cargo(sh, "check").args(["-p", "saolei", "--all-targets"]);
    // With this variable SQLite is not compiled, and a check links nothing.
    Ok(check.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("RUSTFLAGS", "-Dwarnings").run()?)
}

/// Runs all the tests under Wine, or else `cargo test` with `arguments`.
pub fn test(sh: &Shell, arguments: &[String]) -> Result<()> {
    for program in [GCC, "wine"] {
        cmd!(sh, "{program} --version").ignore_stderr().read().with_context(|| {
            format!("{program} is needed. On Debian: apt install gcc-mingw-w64-x86-64 wine wine64")
        })?;
    }
    let windows = Toolchain::for_mingw(sh, MINGW, TARGET_DIR)?;
    let prefix = sh.create_dir(TARGET_DIR)?.join("wine");
    let _environment = [
        sh.push_env("WINEPREFIX", &prefix),
        sh.push_env("WINEDEBUG", "-all"),
        // Wine takes the encoding of file names from the locale.
        sh.push_env("LC_ALL", "C.UTF-8"),
        sh.push_env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"),
    ];
    prepare_wine(sh, &prefix)?;
    let console = prefix.join("drive_c/console.exe");
    cmd!(sh, "{GCC} -Wall -Werror -o {console} xtask/windows/console.c").run()?;
    let _console = sh.push_env("SAOLEI_CONSOLE", r"C:\console.exe");
    let test = || windows.cargo(sh, "test").arg("--no-fail-fast");
    if !arguments.is_empty() {
        return Ok(test().args(arguments).run()?);
    }
    // The same packages both times, or else their features differ and all is built twice.
    let left_out = ["xtask", "saolei-server", "saolei-python"].map(|name| ["--exclude", name]);
    let all = || test().arg("--workspace").args(left_out.as_flattened());
    all().arg("--tests").run()?;
    Ok(all().args(["--test", "windows_console", "--", "--ignored"]).run()?)
}

fn prepare_wine(sh: &Shell, prefix: &Path) -> Result<()> {
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !sh.path_exists(prefix) {
        // Without the override, Wine offers to download .NET and a browser engine.
        cmd!(sh, "wine wineboot --init").env("WINEDLLOVERRIDES", "mscoree,mshtml=").run()?;
    }
    if !sh.path_exists(&library) {
        cmd!(sh, "{GCC} -shared -o {library} xtask/windows/bcryptprimitives.c -ladvapi32").run()?;
    }
    Ok(())
}
