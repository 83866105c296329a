//! Reads a crate's source as tokens, so that paths inside macros count, and finds which file uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path such as `crate::sa::Query`, by its segments.
type Segments = Vec<String>;

const DEFINING_WORDS: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];

/// A file's use of something that another file defines. Files are relative to the crate's folder.
pub(crate) struct Import {
    pub(crate) from: PathBuf,
    pub(crate) to: PathBuf,
    pub(crate) written: String,
}

#[derive(Default)]
struct Module {
    file: PathBuf,
    parent: Option<usize>,
    children: BTreeMap<String, usize>,
    defined: BTreeSet<String>,
    /// Every word given to a macro at the top level, which may define any of them.
    given_to_macros: BTreeSet<String>,
    imported: BTreeMap<String, Segments>,
    /// Those of `imported` that only a child's glob passes on.
    private_imports: BTreeSet<String>,
    globs: Vec<Segments>,
    used: Vec<Segments>,
}

/// The modules of one crate, its root first.
pub(crate) struct Crate {
    folder: PathBuf,
    modules: Vec<Module>,
}

impl Crate {
    /// Reads the crate whose `lib.rs` or `main.rs` is in `folder`.
    pub(crate) fn read(folder: &Path) -> Self {
        let mut this = Self {
            folder: folder.into(),
            modules: Vec::new(),
        };
        let root = this.first_existing(["lib.rs".into(), "main.rs".into()]);
        this.add(None, &root, Path::new(""), this.tokens(&root));
        this
    }

    /// Every file but the root.
    pub(crate) fn files(&self) -> BTreeSet<&Path> {
        let files = self.modules.iter().map(|module| module.file.as_path());
        files.filter(|&file| file != self.modules[0].file).collect()
    }

    /// Every use of another file. A re-export is no use, and leads on to the file that defines the item.
    pub(crate) fn imports(&self) -> Vec<Import> {
        let mut imports = Vec::new();
        for (index, module) in self.modules.iter().enumerate() {
            for path in &module.used {
                // Naming a module uses nothing of it yet.
                let Some(Target::ItemOf(owner)) = self.resolve(index, path, &mut Seen::new())
                else {
                    continue;
                };
                if self.modules[owner].file != module.file {
                    imports.push(Import {
                        from: module.file.clone(),
                        to: self.modules[owner].file.clone(),
                        written: path.join("::"),
                    });
                }
            }
        }
        imports
    }

    fn first_existing(&self, files: [PathBuf; 2]) -> PathBuf {
        let found = files.iter().find(|file| self.folder.join(file).exists());
        found
            .unwrap_or_else(|| panic!("{:?} has neither of {files:?}", self.folder))
            .clone()
    }

    fn tokens(&self, file: &Path) -> TokenStream {
        let source = fs::read_to_string(self.folder.join(file)).unwrap();
        source.parse().unwrap()
    }

    /// Adds a module, and its children from `folder`. Modules of tests are left out.
    fn add(
        &mut self,
        parent: Option<usize>,
        file: &Path,
        folder: &Path,
        body: TokenStream,
    ) -> usize {
        let index = self.modules.len();
        self.modules.push(Module {
            file: file.into(),
            parent,
            ..Module::default()
        });
        let tokens = Vec::from_iter(body);
        for item in tokens.split_inclusive(ends_item) {
            let words = Vec::from_iter(item.iter().map(ToString::to_string));
            let Some(at) = words.iter().position(|word| word == "mod") else {
                self.modules[index].note(item, &words);
                continue;
            };
            let (attributes, name) = (words[..at].concat().replace(' ', ""), &words[at + 1]);
            if attributes.contains("[cfg(test)]") {
                continue;
            }
            let mut inner = folder.join(name);
            let (child_file, body) = if let TokenTree::Group(body) = &item[at + 2] {
                (file.into(), body.stream())
            } else if let Some((_, rest)) = attributes.split_once("[path=\"") {
                let path = file.with_file_name(rest.split('"').next().unwrap());
                inner = path.parent().unwrap().into();
                (path.clone(), self.tokens(&path))
            } else {
                let path = self.first_existing([inner.with_extension("rs"), inner.join("mod.rs")]);
                (path.clone(), self.tokens(&path))
            };
            let child = self.add(Some(index), &child_file, &inner, body);
            self.modules[index].children.insert(name.clone(), child);
        }
        index
    }

    /// What `path` means in the module `from`, or `None` if it is another crate's.
    fn resolve(&self, from: usize, path: &[String], seen: &mut Seen) -> Option<Target> {
        let (first, rest) = path.split_first()?;
        let mut target = self.find(from, first, seen)?;
        for name in rest {
            let Target::Module(module) = target else {
                break;
            };
            target = self
                .find(module, name, seen)
                .unwrap_or(Target::ItemOf(module));
        }
        Some(target)
    }

    fn find(&self, index: usize, name: &str, seen: &mut Seen) -> Option<Target> {
        let module = &self.modules[index];
        match name {
            "crate" => return Some(Target::Module(0)),
            "self" => return Some(Target::Module(index)),
            "super" => return module.parent.map(Target::Module),
            _ => {}
        }
        if let Some(&child) = module.children.get(name) {
            return Some(Target::Module(child));
        }
        // The derive makes `NodeInfoWire` beside `NodeInfo`.
        if module.defined.contains(name) || module.defined.contains(name.trim_end_matches("Wire")) {
            return Some(Target::ItemOf(index));
        }
        if !seen.insert((index, name.into())) {
            return None;
        }
        if let Some(path) = module.imported.get(name) {
            return self.resolve(index, path, seen);
        }
        let through_glob = module.globs.iter().find_map(|glob| {
            let source = self.resolve(index, glob, seen)?.module();
            let is_hidden = self.modules[source].private_imports.contains(name)
                && module.parent != Some(source);
            (!is_hidden).then(|| self.find(source, name, seen))?
        });
        through_glob.or(module
            .given_to_macros
            .contains(name)
            .then_some(Target::ItemOf(index)))
    }
}

/// The names already looked for in each module, since imports may form a circle.
type Seen = BTreeSet<(usize, String)>;

#[derive(Clone, Copy)]
enum Target {
    Module(usize),
    ItemOf(usize),
}

impl Target {
    fn module(self) -> usize {
        let (Self::Module(index) | Self::ItemOf(index)) = self;
        index
    }
}

impl Module {
    /// Records what an item defines, imports and uses.
    fn note(&mut self, item: &[TokenTree], words: &[String]) {
        let is_use = |pair: &[String]| pair[0] == "use" && pair[1] != "<";
        let Some(at) = words.windows(2).position(is_use) else {
            for pair in words.windows(2) {
                if DEFINING_WORDS.contains(&pair[0].as_str()) {
                    self.defined.insert(pair[1].clone());
                } else if pair[0] == "!" {
                    let given = pair[1].split(|c: char| !c.is_alphanumeric() && c != '_');
                    self.given_to_macros.extend(given.map(String::from));
                }
            }
            let found = paths(item, &[]).into_iter().map(|(path, _)| path);
            return self.used.extend(found.filter(|path| path.len() > 1));
        };
        let is_facade = self.file.ends_with("mod.rs") || self.parent.is_none();
        let is_public = words[..at].contains(&"pub".into());
        for (path, name) in paths(&item[at + 1..], &[]) {
            if !is_public {
                self.private_imports.insert(name.clone());
            }
            if !(is_public && is_facade) {
                let star = (name == "*").then(|| name.clone());
                self.used.push(path.iter().cloned().chain(star).collect());
            }
            if name == "*" {
                self.globs.push(path);
            } else {
                self.imported.insert(name, path);
            }
        }
    }
}

/// A `use` with braces ends at them, and its semicolon is an empty item.
fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => is(token, ';'),
    }
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// Every path among the tokens, each with the name that a `use` of it would bring in.
fn paths(mut tokens: &[TokenTree], prefix: &[String]) -> Vec<(Segments, String)> {
    let mut found = Vec::new();
    let mut path = prefix.to_vec();
    while let [token, rest @ ..] = tokens {
        tokens = rest;
        match token {
            TokenTree::Group(group) => found.extend(paths(&Vec::from_iter(group.stream()), &path)),
            TokenTree::Ident(word) => {
                if word != "self" || path.is_empty() {
                    path.push(word.to_string());
                }
                let name = match rest {
                    [first, second, rest @ ..] if is(first, ':') && is(second, ':') => {
                        tokens = rest;
                        continue;
                    }
                    [
                        TokenTree::Ident(word),
                        alias @ TokenTree::Ident(_),
                        rest @ ..,
                    ] if word == "as" => {
                        tokens = rest;
                        alias.to_string()
                    }
                    _ => path[path.len() - 1].clone(),
                };
                found.push((path, name));
            }
            // A glob, or a path that goes on with generics or a macro's variable.
            _ if path.len() > prefix.len() || is(token, '*') => {
                found.push((path, token.to_string()))
            }
            _ => {}
        }
        path = prefix.to_vec();
    }
    found
}
