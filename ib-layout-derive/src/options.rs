//! Splits `#[ib(...)]` into options, and reads their values.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Meta};

use crate::errors::Errors;
use crate::syntax::Number;

/// The options that one place takes, each with an example of how it is written.
pub(crate) struct Grammar {
    /// Completes "an option of ...".
    pub(crate) place: &'static str,
    pub(crate) options: &'static [(&'static str, &'static str)],
    pub(crate) repeatable: &'static [&'static str],
}

/// One of `name`, `name = value` and `name(...)`.
pub(crate) struct Opt {
    pub(crate) name: &'static str,
    pub(crate) span: Span,
    example: &'static str,
    rest: Vec<TokenTree>,
}

impl Grammar {
    /// The options in all the `#[ib(...)]` among `attributes`.
    pub(crate) fn read_attributes(
        &self,
        attributes: &[Attribute],
        errors: &mut Errors,
    ) -> Vec<Opt> {
        let mut options = Vec::new();
        for attribute in attributes
            .iter()
            .filter(|attribute| attribute.path().is_ident("ib"))
        {
            match &attribute.meta {
                Meta::List(list) => self.read_into(list.tokens.clone(), &mut options, errors),
                other => errors.on(
                    other,
                    format!("write options as `#[ib({})]`", self.options[0].1),
                ),
            }
        }
        options
    }

    /// The options in a list such as that of `overlay(...)`.
    pub(crate) fn read_list(&self, list: TokenStream, errors: &mut Errors) -> Vec<Opt> {
        let mut options = Vec::new();
        self.read_into(list, &mut options, errors);
        options
    }

    fn read_into(&self, list: TokenStream, options: &mut Vec<Opt>, errors: &mut Errors) {
        let items: Vec<_> = split_at_commas(list)
            .into_iter()
            .flat_map(|item| self.split_at_missing_commas(item, errors))
            .collect();
        for mut item in items {
            let Some(option) = self.identify(item.remove(0), item, errors) else {
                continue;
            };
            let name = option.name;
            if !self.repeatable.contains(&name)
                && options.iter().any(|earlier| earlier.name == name)
            {
                errors.at(option.span, format!("`{name}` is given twice: remove one"));
            } else {
                options.push(option);
            }
        }
    }

    /// Splits `at = 8 nested` in two. No expression or type has a name right after an operand.
    fn split_at_missing_commas(
        &self,
        item: Vec<TokenTree>,
        errors: &mut Errors,
    ) -> Vec<Vec<TokenTree>> {
        let mut items = Vec::new();
        let mut current = Vec::new();
        for token in item {
            let is_option = |word: &Ident| self.options.iter().any(|(name, _)| word == name);
            if matches!(&token, TokenTree::Ident(word) if is_option(word))
                && current.last().is_some_and(ends_operand)
            {
                errors.on(&token, format!("put a comma before `{token}`"));
                items.push(std::mem::take(&mut current));
            }
            current.push(token);
        }
        items.push(current);
        items
    }

    /// The option for what other crates write as `endian = "little"`, `order = Lsb` or `le`.
    fn byte_order_meant(&self, written: &str, rest: &[TokenTree]) -> Option<&'static str> {
        let value = match written {
            "endian" | "endianness" | "default_endianness" | "byte_order" | "order" => {
                rest.last()?.to_string()
            }
            "le" | "be" | "little" | "big" => written.to_owned(),
            _ => return None,
        };
        let is_little = value.trim_start_matches('"').starts_with(['l', 'L']);
        let order = if is_little {
            "little_endian"
        } else {
            "big_endian"
        };
        self.options
            .iter()
            .any(|(name, _)| *name == order)
            .then_some(order)
    }

    /// A misspelt option is reported and then taken for the one meant, so that its absence does not
    /// cause a second error.
    fn identify(&self, first: TokenTree, rest: Vec<TokenTree>, errors: &mut Errors) -> Option<Opt> {
        let (written, span) = (first.to_string(), first.span());
        let exact = self.options.iter().find(|(name, _)| *name == written);
        if let (None, Some(order)) = (exact, self.byte_order_meant(&written, &rest)) {
            errors.at(
                span,
                format!("`{written}` is not an option: write `#[ib({order})]`"),
            );
            return Some(Opt {
                name: order,
                span,
                example: order,
                rest: Vec::new(),
            });
        }
        let meant = exact.or_else(|| {
            let distance = |option: &&(&str, &str)| {
                edit_distance(&option.0.to_lowercase(), &written.to_lowercase())
            };
            self.options
                .iter()
                .min_by_key(distance)
                .filter(|option| distance(option) <= option.0.len() / 3)
        });
        if exact.is_none() {
            let guess = meant
                .map(|(name, _)| format!(" Did you mean `{name}`?"))
                .unwrap_or_default();
            let names: Vec<_> = self
                .options
                .iter()
                .map(|(name, _)| format!("`{name}`"))
                .collect();
            let (place, names) = (self.place, names.join(", "));
            errors.at(
                span,
                format!("`{written}` is not an option of {place}.{guess} The options are {names}"),
            );
        }
        meant.map(|&(name, example)| Opt {
            name,
            span,
            example,
            rest,
        })
    }
}

impl Opt {
    /// The bare words in a list such as `impl(Debug, Display)`.
    pub(crate) fn words(&self, grammar: &Grammar, errors: &mut Errors) -> Vec<&'static str> {
        let list = self.list(errors).unwrap_or_default();
        let words = grammar.read_list(list, errors);
        for word in &words {
            word.flag(errors);
        }
        words.iter().map(|word| word.name).collect()
    }

    /// Checks that the option stands alone. It counts as given even if it does not.
    pub(crate) fn flag(&self, errors: &mut Errors) -> Option<Span> {
        if let Some(extra) = self.rest.first() {
            errors.at(
                extra.span(),
                format!("`{}` takes no value: write it alone", self.name),
            );
        }
        Some(self.span)
    }

    /// What follows `name =`.
    pub(crate) fn value<T: Parse>(&self, errors: &mut Errors) -> Option<T> {
        let [TokenTree::Punct(equals), value @ ..] = &self.rest[..] else {
            return self.malformed(self.span, errors);
        };
        match syn::parse2(value.iter().cloned().collect()) {
            Ok(parsed) if equals.as_char() == '=' => Some(parsed),
            _ => self.malformed(value.first().map_or(self.span, TokenTree::span), errors),
        }
    }

    pub(crate) fn number(&self, errors: &mut Errors) -> Option<Number> {
        let expression = self.value(errors)?;
        errors.ok(Number::new(expression))
    }

    /// What is inside `name(...)`.
    pub(crate) fn list(&self, errors: &mut Errors) -> Option<TokenStream> {
        match &self.rest[..] {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                Some(group.stream())
            }
            _ => self.malformed(self.span, errors),
        }
    }

    /// The items of `name(a, b, ...)` that parse. There must be at least one.
    pub(crate) fn items<T>(
        &self,
        parse: fn(ParseStream) -> syn::Result<T>,
        errors: &mut Errors,
    ) -> Option<Vec<T>> {
        let items = split_at_commas(self.list(errors)?);
        if items.is_empty() {
            return self.malformed(self.span, errors);
        }
        // More than one, if a comma was forgotten.
        let each = |input: ParseStream| {
            let mut found = Vec::new();
            while !input.is_empty() {
                found.push((input.span(), parse(input)?));
            }
            Ok(found)
        };
        let mut parsed = Vec::new();
        for item in items {
            let name = item
                .iter()
                .find(|token| matches!(token, TokenTree::Ident(_)));
            let span = name.unwrap_or(&item[0]).span();
            let found = each.parse2(item.into_iter().collect()).ok();
            let found = found.or_else(|| self.malformed(span, errors));
            for (index, (span, value)) in found.into_iter().flatten().enumerate() {
                if index > 0 {
                    errors.at(span, "put a comma before this");
                }
                parsed.push(value);
            }
        }
        Some(parsed)
    }

    pub(crate) fn malformed<T>(&self, span: Span, errors: &mut Errors) -> Option<T> {
        errors.at(
            span,
            format!("write `{}` like this: `{}`", self.name, self.example),
        );
        None
    }

    /// Whether the option is `name = word`.
    pub(crate) fn is_word(&self, word: &str) -> bool {
        matches!(&self.rest[..], [TokenTree::Punct(equals), TokenTree::Ident(value)] if equals.as_char() == '=' && value == word)
    }
}

fn ends_operand(token: &TokenTree) -> bool {
    match token {
        // Keywords such as `as` do not parse as names.
        TokenTree::Ident(_) => syn::parse2::<Ident>(token.clone().into()).is_ok(),
        TokenTree::Punct(_) => false,
        TokenTree::Literal(_) | TokenTree::Group(_) => true,
    }
}

/// Splits a list into its items, none of them empty. Commas in a turbofish do not count.
fn split_at_commas(list: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut items = Vec::new();
    let mut item = Vec::new();
    let (mut depth, mut previous) = (0_usize, None);
    for token in list {
        let punctuation = match &token {
            TokenTree::Punct(punct) => Some(punct.as_char()),
            _ => None,
        };
        match punctuation {
            Some('<') if depth > 0 || previous == Some(':') => depth += 1,
            Some('>') => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = punctuation;
        if punctuation == Some(',') && depth == 0 {
            items.push(std::mem::take(&mut item));
        } else {
            item.push(token);
        }
    }
    items.push(item);
    let items = items.into_iter().map(without_invisible_group);
    items.filter(|item| !item.is_empty()).collect()
}

/// An option that `macro_rules!` passes on as a `meta` fragment comes in a group of its own.
fn without_invisible_group(item: Vec<TokenTree>) -> Vec<TokenTree> {
    match &item[..] {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
            without_invisible_group(group.stream().into_iter().collect())
        }
        _ => item,
    }
}

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
fn edit_distance(a: &str, b: &str) -> usize {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let mut rows: Vec<Vec<usize>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let changed = rows[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            rows[i][j] = changed.min(rows[i - 1][j] + 1).min(rows[i][j - 1] + 1);
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                rows[i][j] = rows[i][j].min(rows[i - 2][j - 2] + 1);
            }
        }
    }
    rows[a.len()][b.len()]
}
