//! Keeps the imports of the host and of the command line going one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const HOST: [&str; 13] = [
    "base",
    "model",
    "deck",
    "formats",
    "read",
    "burr",
    "witness",
    "draw",
    "write",
    "study",
    "table",
    "collections",
    "catalog",
];
const CLI: [&str; 5] = ["flags", "output", "source", "serve", "commands"];

type ModulePath = Vec<String>;

/// A crate's files, each with the paths that it names, made absolute.
struct Modules(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Modules {
    fn read(root: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
        let mut modules = BTreeMap::new();
        for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
            if entry.path().extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let file = entry.path().strip_prefix(&root).unwrap().with_extension("");
            let mut module: ModulePath =
                file.iter().map(|part| part.to_string_lossy().into()).collect();
            module.pop_if(|last| last == "mod" || last == "lib");
            let paths = named_paths(&fs::read_to_string(entry.path()).unwrap(), &module);
            modules.insert(module, paths);
        }
        Self(modules)
    }

    /// The file that defines what a path names, following re-exports.
    fn home(&self, path: &[String]) -> ModulePath {
        let len = (0..=path.len()).rfind(|&len| self.0.contains_key(&path[..len])).unwrap();
        let (module, rest) = path.split_at(len);
        let is_reexport = |it: &&ModulePath| it.last() == rest.first() && it[..] != path[..=len];
        match rest.first().and_then(|_| self.0[module].iter().find(is_reexport)) {
            Some(original) => self.home(&[&original[..], &rest[1..]].concat()),
            None => module.to_vec(),
        }
    }

    /// The files that one imports. A folder's `mod.rs` and its own files are one unit.
    fn imports(&self, module: &ModulePath) -> BTreeSet<ModulePath> {
        let homes = self.0[module].iter().map(|path| self.home(path));
        homes.filter(|home| !module.starts_with(home)).collect()
    }

    fn assert_one_way(&self, layers: &[&str]) {
        let layer = |module: &ModulePath| layers.iter().position(|name| module[0] == *name);
        for module in self.0.keys().filter(|it| it.first().is_some_and(|first| first != "main")) {
            let own = layer(module).unwrap_or_else(|| panic!("{module:?} is in no layer"));
            for import in self.imports(module) {
                assert!(
                    layer(&import) <= Some(own),
                    "{module:?} imports {import:?}, which is below it"
                );
            }
        }
    }

    fn assert_no_circle(&self) {
        let mut left: BTreeMap<_, _> =
            self.0.keys().map(|it| (it.clone(), self.imports(it))).collect();
        loop {
            let before: BTreeSet<_> = left.keys().cloned().collect();
            let imported: BTreeSet<_> = left.values().flatten().cloned().collect();
            left.retain(|module, imports| {
                imported.contains(module) && !imports.is_disjoint(&before)
            });
            if left.len() == before.len() {
                return assert!(left.is_empty(), "these files import each other: {before:?}");
            }
        }
    }
}

/// Every path in the code that leads into its own crate.
fn named_paths(source: &str, module: &ModulePath) -> Vec<ModulePath> {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code =
        lines.collect::<Vec<_>>().join(" ").replace("pub(in crate::", "pub(").replace("::", " :: ");
    let spaced =
        "{},;()<>[]&".chars().fold(code, |code, sign| code.replace(sign, &format!(" {sign} ")));
    let tokens: Vec<_> = spaced.split_whitespace().collect();
    let children: Vec<_> =
        tokens.windows(2).filter(|pair| pair[0] == "mod").map(|pair| pair[1]).collect();

    let mut paths = Vec::new();
    for (at, pair) in tokens.windows(3).enumerate() {
        let is_start = pair[0] != "::" && pair[2] == "::";
        if is_start && (["crate", "super"].contains(&pair[1]) || children.contains(&pair[1])) {
            expand(&mut tokens[at + 1..].iter().copied().peekable(), module.clone(), &mut paths);
        }
    }
    paths
}

/// Reads one path, or a group of them in braces.
fn expand<'a>(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut path: ModulePath,
    paths: &mut Vec<ModulePath>,
) {
    loop {
        match tokens.next().unwrap() {
            "{" => {
                while tokens.next_if_eq(&"}").is_none() {
                    expand(tokens, path.clone(), paths);
                    while tokens.next_if(|token| ![",", "}"].contains(token)).is_some() {}
                    tokens.next_if_eq(&",");
                }
                return;
            }
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name.into()),
        }
        if tokens.next_if_eq(&"::").is_none() {
            return paths.push(path);
        }
    }
}

#[test]
fn the_host_reads_from_the_top_down() {
    let host = Modules::read("src");
    host.assert_one_way(&HOST);
    host.assert_no_circle();
}

#[test]
fn the_command_line_reads_from_the_top_down() {
    let cli = Modules::read("../cli/src");
    cli.assert_one_way(&CLI);
    cli.assert_no_circle();
}
