//! The page's catalogues, and what it needs of them before its wasm has loaded or while it is compiled.

use std::path::Path;

use anyhow::{Result, anyhow};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use saolei_app::text::Lang;
use saolei_app::text::check::MESSAGES;
use serde_json::{Map, Value, json};
use xshell::Shell;

/// These are shown when the wasm cannot run, or go into the HTML and the manifest.
const STATIC_KEYS: [&str; 5] =
    ["app-name", "app-title", "app-description", "browser-too-old", "load-failed"];

pub fn write(sh: &Shell, folder: &Path) -> Result<()> {
    sh.write_file(folder.join("messages.ts"), types(&page_catalogue(Lang::English)?))?;
    let mut words = Map::new();
    for &lang in Lang::ALL {
        let catalogue = serializer::serialize(&page_catalogue(lang)?);
        sh.write_file(folder.join(format!("words/{}.ftl", lang.tag())), &catalogue)?;
        lang.supply(&catalogue);
        let messages = STATIC_KEYS.map(|key| (key, json!(lang.format(key, &[]))));
        words.insert(lang.tag().into(), messages.into_iter().collect());
    }
    Ok(sh.write_file(folder.join("static-words.json"), Value::Object(words).to_string())?)
}

/// Without the comments, which are for translators.
fn page_catalogue(lang: Lang) -> Result<Resource<&'static str>> {
    parser::parse_runtime(lang.page_catalogue()).map_err(|(_, errors)| anyhow!("{errors:?}"))
}

fn types(catalogue: &Resource<&str>) -> String {
    let is_on_page = |key: &str| {
        let has_key = |entry: &Entry<&str>| matches!(entry, Entry::Message(m) if m.id.name == key);
        catalogue.body.iter().any(has_key)
    };
    let mut types = String::from(
        "/** Each message's key, and its variables. */\nexport interface Messages {\n",
    );
    for (key, variables) in MESSAGES.iter().filter(|(key, _)| is_on_page(key)) {
        let fields: String = variables.iter().map(|name| format!("{name}: string; ")).collect();
        types += &if fields.is_empty() {
            format!("  {key:?}: [];\n")
        } else {
            format!("  {key:?}: [{{ {fields}}}];\n")
        };
    }
    types + "}\n"
}
