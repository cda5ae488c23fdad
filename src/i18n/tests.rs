use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Lang;

type Variables = BTreeSet<String>;

fn collect_variables(pattern: &Pattern<&str>, into: &mut Variables) {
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

fn messages(lang: Lang) -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(lang.catalogue()).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut variables = Variables::new();
            collect_variables(&message.value.unwrap(), &mut variables);
            let earlier = messages.insert(message.id.name.to_owned(), variables);
            assert!(earlier.is_none(), "{lang:?} has {} twice", message.id.name);
        }
    }
    messages
}

fn source_text(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_text(path),
        false if path.ends_with("i18n/tests.rs") => String::new(),
        false => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// The arguments of a macro call, given the text after its opening parenthesis.
fn arguments(call: &str) -> Vec<&str> {
    let (mut depth, mut from, mut in_string, mut arguments) = (0, 0, false, Vec::new());
    for (at, c) in call.char_indices() {
        match c {
            '"' => in_string = !in_string,
            _ if in_string => {}
            ',' | ')' if depth == 0 => {
                arguments.push(call[from..at].trim());
                from = at + 1;
                if c == ')' {
                    break;
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    arguments
}

#[test]
fn the_catalogues_have_the_same_messages_with_the_same_variables() {
    let english = messages(Lang::English);
    for lang in [Lang::Simplified, Lang::Traditional] {
        let translated = messages(lang);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {lang:?}");
        }
    }
}

#[test]
fn the_code_uses_every_message_and_supplies_its_variables() {
    let english = messages(Lang::English);
    let source = source_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    // The command line's descriptions are looked up by name, and checked beside it.
    let mut unused: BTreeSet<&str> =
        english.keys().map(String::as_str).filter(|key| !key.starts_with("about-")).collect();
    for (at, opening) in code.match_indices("t!(") {
        if code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            continue;
        }
        let arguments = arguments(&code[at + opening.len()..]);
        let key = arguments[1].trim_matches('"');
        let names = arguments[2..].iter().filter_map(|argument| argument.split_once('='));
        let supplied: Variables = names.map(|(name, _)| name.trim().to_owned()).collect();
        assert_eq!(english.get(key), Some(&supplied), "{key}");
        unused.remove(key);
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn each_chinese_catalogue_keeps_to_its_own_script() {
    let (simplified, traditional) =
        ("戏输这个开关无时标记后数点击", "戲輸這個開關無時標記後數點擊");
    for (lang, foreign) in [(Lang::Simplified, traditional), (Lang::Traditional, simplified)] {
        assert_eq!(
            lang.catalogue().lines().find(|line| line.contains(|c| foreign.contains(c))),
            None
        );
    }
}

#[test]
fn locales_choose_the_script_that_their_readers_use() {
    for locale in ["zh_TW.UTF-8", "zh-HK", "zh_MO", "zh-Hant", "zh-Hant-CN"] {
        assert_eq!(Lang::from_locale(locale), Some(Lang::Traditional), "{locale}");
    }
    for locale in ["zh", "zh_CN.GB18030", "zh-SG", "zh-Hans-HK"] {
        assert_eq!(Lang::from_locale(locale), Some(Lang::Simplified), "{locale}");
    }
    assert_eq!(Lang::from_locale("en_GB"), Some(Lang::English));
    assert_eq!(Lang::from_locale("de_DE"), None);
}
