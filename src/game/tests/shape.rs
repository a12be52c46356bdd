//! The shape of `src/game` itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::*;

type Module = Vec<String>;

/// The source of each module under a folder, less its tests.
fn read_modules(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = [&module[..], std::slice::from_ref(&name)].concat();
        match name.as_str() {
            "tests" => {}
            _ if path.is_dir() => read_modules(&path, &child, found),
            "mod" => drop(found.insert(module.clone(), fs::read_to_string(path).unwrap())),
            _ => drop(found.insert(child, fs::read_to_string(path).unwrap())),
        }
    }
}

/// Every path in the source, with `a::{b, c}` spelt out as `a::b` and `a::c`.
fn paths(source: &str) -> Vec<Module> {
    let code: Vec<_> = source
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect();
    let is_name = |mark: char| mark.is_alphanumeric() || mark == '_' || mark == ':';
    let mut prefixes = vec![String::new()];
    let mut paths = Vec::new();
    for piece in code.join(" ").split_inclusive(|mark| !is_name(mark)) {
        let name = piece.trim_end_matches(|mark| !is_name(mark));
        let path = format!("{}{name}", prefixes.last().unwrap());
        paths.push(path.split("::").map(str::to_owned).collect());
        match piece.chars().last() {
            Some('{') if name.ends_with("::") => prefixes.push(path),
            Some('{') => prefixes.push(String::new()),
            Some('}') if prefixes.len() > 1 => drop(prefixes.pop()),
            _ => {}
        }
    }
    paths.retain(|path: &Module| path.len() > 1 && !path[path.len() - 1].is_empty());
    paths
}

/// The modules that each module names.
fn imports(modules: &BTreeMap<Module, String>) -> BTreeMap<&Module, BTreeSet<&Module>> {
    let mut imports = BTreeMap::new();
    for (module, source) in modules {
        let mut named = BTreeSet::new();
        for path in paths(source) {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let absolute = match path.strip_prefix(&["crate".into(), "game".into()]) {
                Some(rest) => rest.to_vec(),
                None => [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat(),
            };
            let mut nearest = (0..=absolute.len()).rev().map(|length| &absolute[..length]);
            named.extend(
                nearest
                    .find_map(|it| modules.get_key_value(it))
                    .map(|it| it.0),
            );
        }
        named.remove(module);
        imports.insert(module, named);
    }
    imports
}

/// What is left after taking away, again and again, the modules that import nothing that is left.
fn tangled(modules: &BTreeMap<Module, String>) -> Vec<String> {
    let mut left = imports(modules);
    let is_free = |named: &BTreeSet<&Module>, left: &BTreeMap<_, _>| {
        named.iter().all(|module| !left.contains_key(module))
    };
    while let Some((&free, _)) = left.iter().find(|(_, named)| is_free(named, &left)) {
        left.remove(free);
    }
    left.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut modules = BTreeMap::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game");
    read_modules(&folder, &Vec::new(), &mut modules);
    assert_eq!(tangled(&modules), [""; 0]);

    let frame = modules.get_mut(&vec!["frame".to_owned()]).unwrap();
    frame.push_str("use super::{quit::Quit};");
    assert!(tangled(&modules).contains(&"frame".to_owned()));
}
