//! The modules of `src/` import each other in one direction only.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "tests" | "lib" | "main" | "desktop" => {}
            _ if path.is_dir() => sources(&path, &inner, found),
            "mod" => _ = found.insert(module.clone(), fs::read_to_string(path).unwrap()),
            _ => _ = found.insert(inner, fs::read_to_string(path).unwrap()),
        }
    }
}

/// For each module, its own children and the modules that it names through `crate` or `super`.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut files);
    let named = |module: &Module, source: &str| {
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        // `State` is one type, whose methods are spread over a folder.
        let code = code.replace("use super::State;", "").replace("$crate", "");
        let parent = &module[..module.len() - 1];
        let mut named: Vec<_> =
            files.keys().filter(|key| key[..key.len() - 1] == *module).collect();
        for (root, base) in [("crate::", &[][..]), ("super::", parent)] {
            for rest in code.split(root).skip(1) {
                let path = rest.split(|c: char| !c.is_alphanumeric() && !"_:{, ".contains(c));
                let path = path.take(1).collect::<String>();
                let (stem, leaves) = path.split_once('{').unwrap_or(("", &path));
                for leaf in leaves.split(',') {
                    let path = format!("{stem}{}", leaf.trim());
                    let path: Module =
                        base.iter().cloned().chain(path.split("::").map(String::from)).collect();
                    named.extend(files.keys().rfind(|key| path.starts_with(key)));
                }
            }
        }
        named.into_iter().cloned().collect()
    };
    files.iter().map(|(module, source)| (module.clone(), named(module, source))).collect()
}

#[test]
fn no_module_imports_itself_through_others() {
    let mut left = imports();
    assert!(left.values().flatten().count() > 200);
    while let Some(free) =
        left.keys().find(|module| !left[*module].iter().any(|other| left.contains_key(other)))
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "these are in a circle, or above one: {:?}", left.keys());
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let lines = include_str!("../lib.rs").lines();
    let layers: Vec<_> =
        lines.filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
    let height = |module: &Module| layers.iter().position(|layer| *layer == module[0]).unwrap();
    for (module, imported) in imports() {
        let above = imported.iter().find(|other| height(other) > height(&module));
        assert_eq!(above, None, "from {module:?}");
    }
}

#[test]
fn the_state_names_neither_slint_nor_storage_nor_the_platform() {
    for layer in ["table", "state"] {
        let mut files = BTreeMap::new();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
        sources(&folder, &vec![layer.into()], &mut files);
        for (module, source) in files {
            let outside = ["slint::", "cangua_ui", "Library", "crate::platform", "RefCell"];
            assert_eq!(outside.iter().find(|name| source.contains(**name)), None, "{module:?}");
        }
    }
}
