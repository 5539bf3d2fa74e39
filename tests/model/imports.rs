//! No module imports, even at one remove, a module that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// All the source in a file, or under a folder.
fn text_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The first name of each path that starts with `prefix`: `a` and `c` in `prefix::{a::b, c}`.
fn names_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    let first_word =
        |path: &'a str| path.trim().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
    let code = text.split(prefix).skip(1);
    let paths = code.flat_map(|rest| {
        rest.strip_prefix('{').map_or(vec![rest], |list| list[..list.find(';').unwrap()].split(',').collect())
    });
    paths.filter_map(first_word).collect()
}

/// Checks the modules in a folder, whose own path is `path`, and then those within each.
fn check(folder: &Path, path: &str) {
    let entries: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let mut imports = BTreeMap::new();
    for entry in &entries {
        let (name, text) = (entry.file_stem().unwrap().to_str().unwrap(), text_of(entry));
        let code = String::from_iter(text.lines().filter(|line| !line.trim().starts_with("//")));
        let own_file =
            if entry.is_dir() { fs::read_to_string(entry.join("mod.rs")).unwrap_or_default() } else { code.clone() };
        let names = [names_after(&code, &format!("{path}::")), names_after(&own_file, "super::")].concat();
        imports.insert(
            name.to_owned(),
            BTreeSet::from_iter(names.into_iter().filter(|other| *other != name).map(String::from)),
        );
        if entry.is_dir() {
            check(entry, &format!("{path}::{name}"));
        }
    }
    // Take away each module that imports none of those that are left.
    while let Some(leaf) = imports
        .iter()
        .find(|(_, used)| !used.iter().any(|name| imports.contains_key(name)))
        .map(|(name, _)| name.clone())
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "{path} has a circle among {:?}", imports.keys());
}

#[test]
fn there_is_no_circle_of_imports() {
    check(Path::new("src"), "crate");
}
