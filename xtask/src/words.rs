//! The page's catalogues, and what it needs of them before its wasm has loaded or while it is compiled.

use std::path::Path;

use anyhow::Result;
use saolei_app::text::Lang;
use saolei_app::text::check::MESSAGES;
use serde_json::{Map, Value, json};
use xshell::Shell;

/// These are shown when the wasm cannot run, or go into the HTML and the manifest.
const STATIC_KEYS: [&str; 5] =
    ["app-name", "app-title", "app-description", "browser-too-old", "load-failed"];

/// The catalogues that the page fetches. It may name no other message.
const PAGE_FILES: [&str; 5] = ["game", "speed", "records", "trainer", "browser"];

pub fn write(sh: &Shell, folder: &Path) -> Result<()> {
    let mut types = String::from(
        "/** Each message's key, and its variables. */\nexport interface Messages {\n",
    );
    let on_page = page_catalogue(sh, Lang::English)?;
    for (key, variables) in
        MESSAGES.iter().filter(|(key, _)| on_page.contains(&format!("\n{key} =")))
    {
        let fields: String = variables.iter().map(|name| format!("{name}: string; ")).collect();
        types += &if fields.is_empty() {
            format!("  {key:?}: [];\n")
        } else {
            format!("  {key:?}: [{{ {fields}}}];\n")
        };
    }
    sh.write_file(folder.join("messages.ts"), types + "}\n")?;

    let mut words = Map::new();
    for &lang in Lang::ALL {
        let catalogue = page_catalogue(sh, lang)?;
        sh.write_file(folder.join(format!("words/{}.ftl", lang.tag())), &catalogue)?;
        let messages = catalogue.lines().filter_map(|line| line.split_once(" = "));
        let wanted = messages.filter(|(key, _)| STATIC_KEYS.contains(key));
        words.insert(lang.tag().into(), wanted.map(|(key, text)| (key, json!(text))).collect());
    }
    Ok(sh.write_file(folder.join("static-words.json"), Value::Object(words).to_string())?)
}

/// Without comments, which would only lengthen the download.
fn page_catalogue(sh: &Shell, lang: Lang) -> Result<String> {
    let read = |file| sh.read_file(format!("crates/app/locales/{}/{file}.ftl", lang.tag()));
    let all = PAGE_FILES.map(read).into_iter().collect::<Result<String, _>>()?;
    Ok(all.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect())
}
