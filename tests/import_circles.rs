//! No two modules import each other, directly or by way of others.
//!
//! A module counts as one with all that lies under it. So a circle is looked for among the children
//! of each module, and a child may use what its parent defines.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// The names that lead from a crate's root to a module or an item.
type Names = Vec<String>;

/// What one source file refers to.
#[derive(Default)]
struct Module {
    /// The path that each `use` gives a name to.
    imports: BTreeMap<String, Names>,
    paths: Vec<Names>,
}

impl Module {
    fn import(&mut self, mut path: Names, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, &leaf.ident),
            UseTree::Rename(leaf) => (&leaf.ident, &leaf.rename),
        };
        path.push(last.to_string());
        self.imports.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path.segments.iter().map(|step| step.ident.to_string()).collect();
        if ["crate", "super"].contains(&names[0].as_str()) {
            self.paths.push(names);
        }
        visit::visit_path(self, path);
    }

    /// Tests may use anything.
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    /// From each file's path under `src`, and its text.
    fn new<'a>(files: impl IntoIterator<Item = (&'a Path, &'a str)>) -> Self {
        let module = |(path, text): (&Path, &str)| {
            let path = path.with_extension("");
            let mut names: Names = path.iter().map(|name| name.to_string_lossy().into()).collect();
            names.pop_if(|name| ["mod", "lib", "main"].contains(&name.as_str()));
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(text).expect("Rust"));
            (names, module)
        };
        let is_test = |names: &Names| names.last().is_some_and(|name| name == "tests");
        Self(files.into_iter().map(module).filter(|(names, _)| !is_test(names)).collect())
    }

    /// The module that defines what `path` names, as it is written in the module `from`.
    fn home(&self, from: &[String], path: &[String]) -> Names {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                _ if self.0.contains_key(&child) => at = child,
                _ => match self.0.get(&at).and_then(|module| module.imports.get(name)) {
                    Some(imported) if index > 0 => at = self.home(&at, imported),
                    _ => break,
                },
            }
        }
        at
    }

    /// Each group of modules that can all reach one another.
    fn circles(&self) -> BTreeSet<BTreeSet<String>> {
        let mut reaches: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.home(from, path)) {
                if let Some(parting) = from.iter().zip(&to).position(|(one, other)| one != other) {
                    let [from, to] = [from, &to].map(|names| names[..=parting].join("::"));
                    reaches.entry(from).or_default().insert(to);
                }
            }
        }
        for between in Vec::from_iter(reaches.keys().cloned()) {
            let onward = reaches[&between].clone();
            let through = reaches.values_mut().filter(|reached| reached.contains(&between));
            through.for_each(|reached| reached.extend(onward.iter().cloned()));
        }
        let leads_to =
            |from: &String, to: &String| reaches.get(from).is_some_and(|all| all.contains(to));
        let circle = |name: &String| {
            reaches[name].iter().filter(|other| leads_to(other, name)).cloned().collect()
        };
        reaches.keys().filter(|name| leads_to(name, name)).map(circle).collect()
    }
}

#[test]
fn a_circle_is_found_through_folders_and_re_exports() {
    let files = [
        ("a/mod.rs", "mod x; mod y; pub use x::X; pub use y::Y;"),
        ("a/x.rs", "use super::Y; use crate::{b::{self, B}};"),
        ("a/y.rs", "fn f() { super::X::new(); }"),
        ("b.rs", "use crate::c::*;"),
        ("c.rs", "use crate::a::Y as Z;"),
        ("d.rs", "use crate::a::X; use crate::e::E;"),
        ("e.rs", "mod tests { use crate::d::D; }"),
    ];
    let found = Crate::new(files.map(|(path, text)| (Path::new(path), text))).circles();
    let names = |all: &[&str]| all.iter().map(ToString::to_string).collect();
    assert_eq!(found, BTreeSet::from([names(&["a", "b", "c"]), names(&["a::x", "a::y"])]));
}

#[test]
fn no_module_imports_itself_by_way_of_others() {
    let circles = [
        "src",
        "crates/app/src",
        "crates/online/src",
        "crates/records/src",
        "crates/server/src",
        "crates/web/src",
    ]
    .map(|folder| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let entries =
            walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
        let sources: Vec<_> = entries
            .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
            .map(|path| (std::fs::read_to_string(&path).unwrap(), path))
            .collect();
        let files = sources.iter().map(|(text, path)| (path.strip_prefix(&root).unwrap(), &**text));
        (folder, Crate::new(files).circles())
    });
    assert!(circles.iter().all(|(_, found)| found.is_empty()), "{circles:#?}");
}
