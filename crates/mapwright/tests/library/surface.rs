//! The public API. A line that leaves the snapshot, or changes, breaks users' programs.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use quote::{ToTokens, quote};
use syn::{Attribute, ImplItem, Item, TraitItem, Type, UseTree, Visibility};

#[test]
fn the_public_api_is_unchanged() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut exported = BTreeSet::new();
    for item in items(&source.join("lib.rs")) {
        if let Item::Use(import) = item {
            names(&import.tree, &mut exported);
        }
    }
    let mut lines =
        Vec::from_iter(items(&source).iter().flat_map(|item| describe(item, &exported)));
    for name in &exported {
        assert!(lines.iter().any(|(owner, _)| owner == name), "`{name}` is not this crate's own");
    }
    lines.sort();
    let lines = lines.iter().map(|(owner, line)| format!("{owner}: {}\n", tidy(line)));
    insta::assert_snapshot!("api", String::from_iter(lines));
}

/// A macro makes these conversions, so the snapshot cannot see them.
#[test]
fn a_seed_comes_from_text_or_an_integer() {
    use mapwright::Seed;
    let seed = Seed::from("7");
    let texts: [Seed; 3] = [7.to_string().into(), (&7.to_string()).into(), (&seed).into()];
    let signed: [Seed; 3] = [7_i32.into(), 7_i64.into(), 7_i128.into()];
    let unsigned: [Seed; 3] = [7_u32.into(), 7_u64.into(), 7_usize.into()];
    assert!([texts, signed, unsigned].as_flattened().iter().all(|other| *other == seed));
}

#[test]
fn handles_can_be_shared_between_threads() {
    use mapwright::*;
    fn shared<T: Send + Sync>() -> &'static str {
        std::any::type_name::<T>()
    }
    let handles =
        shared::<(Recipe, Loader, Map, World, Chunk, Save, Fog, Routes, Options, Error)>();
    assert!(!handles.contains("mapwright_"), "{handles}");
}

/// The items of a file, or of a folder without the hidden module that serves the bindings.
fn items(path: &Path) -> Vec<Item> {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("binding") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| items(&entry.unwrap().path())).collect(),
        Err(_) => visible(syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items),
    }
}

/// Leaves out hidden impls, and those of a file's private types, which may share a public name.
fn visible(mut items: Vec<Item>) -> Vec<Item> {
    let private = Vec::from_iter(items.iter().filter_map(|item| match item {
        Item::Struct(it) if !is_public(&it.vis) => Some(it.ident.clone()),
        _ => None,
    }));
    items.retain(|item| {
        let Item::Impl(it) = item else { return true };
        let Type::Path(of) = &*it.self_ty else { return true };
        !is_hidden(&it.attrs) && !private.contains(&of.path.segments[0].ident)
    });
    items
}

fn names(tree: &UseTree, found: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => names(&path.tree, found),
        UseTree::Group(group) => group.items.iter().for_each(|tree| names(tree, found)),
        other => drop(found.insert(other.to_token_stream().to_string())),
    }
}

/// What users see of an item, each line with the exported name that it belongs to.
fn describe(item: &Item, exported: &BTreeSet<String>) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    let mut line = |attributes: &[Attribute], rest: &dyn ToTokens| {
        let matters = ["cfg", "derive", "non_exhaustive"];
        let kept =
            attributes.iter().filter(|each| matters.iter().any(|it| each.path().is_ident(it)));
        lines.extend((!is_hidden(attributes)).then(|| quote!(#(#kept)* #rest).to_string()));
    };
    let owner = match item {
        Item::Fn(it) if is_public(&it.vis) => {
            line(&it.attrs, &it.sig);
            &it.sig.ident
        }
        Item::Struct(it) if is_public(&it.vis) => {
            let generics = &it.generics;
            line(&it.attrs, &quote!(struct #generics));
            for field in it.fields.iter().filter(|field| is_public(&field.vis)) {
                let (name, kind) = (&field.ident, &field.ty);
                line(&field.attrs, &quote!(field #name: #kind));
            }
            &it.ident
        }
        Item::Enum(it) if is_public(&it.vis) => {
            line(&it.attrs, &quote!(enum));
            for variant in &it.variants {
                let (name, fields) = (&variant.ident, variant.fields.iter());
                let fields = fields.map(|syn::Field { ident, ty, .. }| quote!(#ident #ty));
                line(&variant.attrs, &quote!(variant #name(#(#fields),*)));
            }
            &it.ident
        }
        Item::Trait(it) if is_public(&it.vis) => {
            let bounds = &it.supertraits;
            line(&it.attrs, &quote!(trait: #bounds));
            for member in &it.items {
                let TraitItem::Fn(method) = member else { panic!("describe this member") };
                let (signature, given) = (&method.sig, method.default.as_ref().map(|_| quote!({})));
                line(&method.attrs, &quote!(#signature #given));
            }
            &it.ident
        }
        Item::Impl(it) => {
            let Type::Path(of) = &*it.self_ty else { return Vec::new() };
            it.trait_.iter().for_each(|(name, _)| line(&it.attrs, &quote!(impl #name)));
            for member in &it.items {
                match member {
                    ImplItem::Fn(it) if is_public(&it.vis) => line(&it.attrs, &it.sig),
                    ImplItem::Const(it) if is_public(&it.vis) => line(&it.attrs, &it.ident),
                    _ => {}
                }
            }
            &of.path.segments[0].ident
        }
        _ => return Vec::new(),
    };
    let owner = exported.get(&owner.to_string());
    lines.into_iter().filter_map(|line| Some((owner?.clone(), line))).collect()
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|each| quote!(#each).to_string() == "# [doc (hidden)]")
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Tokens print with a space between any two.
fn tidy(tokens: &str) -> String {
    let before = ["(", ",", ":", ";", "<", ">"].map(|mark| (format!(" {mark}"), mark));
    let after = ["#", "&", "<", "::"].map(|mark| (format!("{mark} "), mark));
    let text = before
        .iter()
        .chain(&after)
        .fold(tokens.to_owned(), |text, (loose, tight)| text.replace(loose, tight));
    text.replace(",)", ")").replace("->(", "-> (").replace(":(", ": (")
}
