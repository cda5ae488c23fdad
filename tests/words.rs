//! Every message in the catalogues is used. The compiler checks the other direction.

use std::path::Path;

fn sources(path: &Path) -> String {
    match path.read_dir() {
        // The page's generated types list every key.
        _ if path.ends_with("generated") => String::new(),
        Ok(entries) => entries.flatten().map(|entry| sources(&entry.path())).collect(),
        Err(_not_a_folder) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn no_message_is_left_over() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = ["src", "crates/app/src", "crates/web/src", "web/src", "xtask/src"]
        .map(|folder| sources(&root.join(folder)))
        .concat();
    let keys = saolei_app::text::check::MESSAGES.iter().map(|message| message.0);
    // The command line's descriptions are looked up by name, and checked beside it.
    let is_unused =
        |key: &&str| !key.starts_with("about-") && !code.contains(&format!("\"{key}\""));
    assert_eq!(keys.filter(is_unused).collect::<Vec<_>>(), [""; 0]);
}
