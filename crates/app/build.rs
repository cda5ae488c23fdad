//! Checks that the catalogues agree, and lists their messages so that `t!` can be checked while
//! compiling.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each message's key, and the variables that it uses.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rustc-check-cfg=cfg(browser_module, values(\"page\", \"worker\"))");
    let english = messages("en")?;
    for tag in ["zh-CN", "zh-TW"] {
        let translated = messages(tag)?;
        let differs = |key: &&String| english.get(*key) != translated.get(*key);
        if let Some(key) = english.keys().chain(translated.keys()).find(differs) {
            return Err(format!("{key} is missing or has other variables in en or {tag}").into());
        }
    }
    let row = |(key, variables)| format!("({key:?}, &{:?}),", Vec::from_iter(variables));
    let table = format!("&[{}]", english.iter().map(row).collect::<String>());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), table)?)
}

fn messages(tag: &str) -> Result<Messages, Box<dyn Error>> {
    let mut messages = Messages::new();
    for file in Path::new("locales").join(tag).read_dir()? {
        let path = file?.path();
        let text = fs::read_to_string(&path)?;
        let resource = fluent_syntax::parser::parse(text.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut variables = BTreeSet::new();
            message.value.iter().for_each(|value| collect_variables(value, &mut variables));
            if messages.insert(message.id.name.to_owned(), variables).is_some() {
                return Err(format!("{tag} has {} twice", message.id.name).into());
            }
        }
    }
    Ok(messages)
}

fn collect_variables(pattern: &Pattern<&str>, into: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| collect_variables(&variant.value, into));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            into.insert(id.name.to_owned());
        }
    }
}
