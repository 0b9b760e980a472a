//! Imports run one way, in the app and in `cangua-records`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from its crate's root, as in `state::app`. The root's is empty.
type Module = String;
type Sources = BTreeMap<Module, String>;

const CRATES: [&str; 2] = ["src", "crates/records/src"];

fn join(parent: &str, name: &str) -> Module {
    if parent.is_empty() { name.into() } else { format!("{parent}::{name}") }
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// Each module's code, without its comments and tests.
fn sources(root: &str) -> Sources {
    let mut folders = vec![(Path::new(env!("CARGO_MANIFEST_DIR")).join(root), Module::new())];
    let mut sources = Sources::new();
    while let Some((folder, module)) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "main" | "desktop" => continue,
                "lib" | "mod" => module.clone(),
                name => join(&module, name),
            };
            if path.is_dir() {
                folders.push((path, name));
                continue;
            }
            let text = fs::read_to_string(path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            sources.insert(
                name,
                code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
    sources
}

/// The paths that `text` begins with: `a::{b, c::d}` is `a::b` and `a::c::d`. It moves past them.
fn paths(text: &mut &str) -> Vec<String> {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap_or(text.len());
    let (stem, rest) = text.split_at(end);
    *text = rest;
    if !((stem.is_empty() || stem.ends_with("::")) && rest.starts_with('{')) {
        return vec![stem.trim_end_matches(':').into()];
    }
    let mut found = Vec::new();
    while text.starts_with(['{', ',']) {
        *text = text[1..].trim_start();
        found.extend(
            paths(text).iter().filter(|leaf| !leaf.is_empty()).map(|leaf| format!("{stem}{leaf}")),
        );
        *text = text.trim_start_matches(|c| !",}".contains(c));
    }
    *text = &text[1..];
    found
}

fn named_after(start: &str, code: &str) -> Vec<String> {
    let is_whole = |&(at, _): &(usize, _)| !code[..at].ends_with(['$', ':']);
    let places = code.match_indices(start).filter(is_whole);
    places.flat_map(|(at, _)| paths(&mut &code[at + start.len()..])).collect()
}

/// The module that has the item at `path`. What the crate's root hands on is followed to its home.
fn owner(path: &str, sources: &Sources) -> Module {
    let mut module = path;
    while !sources.contains_key(module) {
        module = parent(module);
    }
    let name = format!("::{}", path.split("::").next().unwrap());
    let home =
        || named_after("pub use ", &sources[""]).into_iter().find(|one| one.ends_with(&name));
    match module {
        "" => home().map(|home| owner(&home, sources)).unwrap_or_default(),
        _ => module.into(),
    }
}

/// For each module, its own children and the modules that it names through `crate` or `super`.
fn imports(sources: &Sources) -> BTreeMap<Module, BTreeSet<Module>> {
    let of = |module: &Module, code: &str| {
        let from_super = |path: String| {
            let ups = path.matches("super::").count() + 1;
            join((0..ups).fold(module, |module, _| parent(module)), &path.replace("super::", ""))
        };
        let named = named_after("super::", code).into_iter().map(from_super);
        let named = named.chain(named_after("crate::", code)).map(|path| owner(&path, sources));
        let children = sources.keys().filter(|child| parent(child) == module).cloned();
        named.chain(children).filter(|other| other != module && !other.is_empty()).collect()
    };
    sources.iter().map(|(module, code)| (module.clone(), of(module, code))).collect()
}

/// The modules that import themselves through others.
fn in_circles(sources: &Sources) -> Vec<Module> {
    let mut left = imports(sources);
    loop {
        let before = left.clone();
        left.retain(|module, imported| {
            imported.iter().any(|other| before.contains_key(other))
                && before.values().any(|others| others.contains(module))
        });
        if left.len() == before.len() {
            return left.into_keys().collect();
        }
    }
}

/// Each import of a later layer of `top`, whose `mod` lines list its layers from the bottom up.
fn upward(top: &str, sources: &Sources) -> Vec<(Module, Module)> {
    let layers =
        sources[top].lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let layers: Vec<_> = layers.map(|layer| join(top, layer) + "::").collect();
    let height =
        |module: &str| layers.iter().position(|layer| format!("{module}::").starts_with(layer));
    let pairs = imports(sources)
        .into_iter()
        .flat_map(|(from, all)| all.into_iter().map(move |to| (from.clone(), to)));
    pairs
        .filter(|(from, to)| height(from).zip(height(to)).is_some_and(|(from, to)| to > from))
        .collect()
}

#[test]
fn no_module_imports_itself_through_others() {
    // In the records, only the folders are held to one direction: `Library` is one type, whose
    // files each keep one kind of entry and call each other.
    let sources = sources("src");
    assert!(imports(&sources).values().flatten().count() > 200);
    assert_eq!(in_circles(&sources), [""; 0]);
}

#[test]
fn each_layer_imports_only_those_below_it() {
    for (root, top) in [(CRATES[0], ""), (CRATES[0], "state"), (CRATES[1], "")] {
        assert_eq!(upward(top, &sources(root)), [], "in {root}");
    }
}

#[test]
fn no_feature_imports_another() {
    let sources = sources("src");
    let feature = |module: &str| {
        let name = module.strip_prefix("state::features::")?.split("::").next()?;
        sources["state::features"].contains(&format!("pub mod {name};")).then(|| name.to_owned())
    };
    for (from, imported) in imports(&sources) {
        let other =
            imported.iter().find(|to| feature(to).zip(feature(&from)).is_some_and(|(a, b)| a != b));
        assert_eq!(other, None, "from {from}");
    }
}

#[test]
fn a_planted_circle_and_a_planted_import_from_above_are_found() {
    let planted = |root, module: &str, line: &str| {
        let mut sources = sources(root);
        sources.get_mut(module).unwrap().push_str(line);
        sources
    };
    for (module, line) in [
        ("state::features::table::local", "use super::Tables;"),
        (
            "state::features::table::source",
            "use super::{\n    chatter::Quip,\n    session::{self, Session},\n};",
        ),
        ("state::feature::outbox", "use super::super::app::State;"),
        ("state::values::route", "fn f(_: crate::state::features::viewer::Replay) {}"),
    ] {
        assert!(in_circles(&planted("src", module, line)).contains(&module.into()), "{line}");
    }
    let sources = planted(CRATES[1], "people::roster", "use crate::{GameId, History};");
    assert_eq!(upward("", &sources), [("people::roster".into(), "derived::history".into())]);
}

#[test]
fn the_state_names_neither_slint_nor_storage_nor_the_platform_and_no_screen_names_the_state() {
    for (module, code) in sources("src") {
        let is_in = |folder: &str| module.starts_with(folder);
        let banned: &[&str] = match () {
            () if is_in("table") || is_in("state") => {
                &["slint::", "cangua_ui", "Library,", "Library::", "crate::platform", "RefCell"]
            }
            () if is_in("view::screens::") => {
                &["State,", "State}", "State;", "Context", "Features"]
            }
            () => &[],
        };
        assert_eq!(banned.iter().find(|name| code.contains(**name)), None, "in {module}");
    }
}
