//! Files that a recipe names, and that its resolved form carries.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use mapwright_core::Digest;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value as Json;

use crate::stack::unreadable;
use crate::{Diagnostic, Image, Node, Value};

/// The name by which the tree's deserializer knows that a [`File`] is wanted.
pub(crate) const FILE_MARKER: &str = "$mapwright::File";

/// What stands before a digest where a path would stand.
const EMBEDDED: &str = "embedded:";

/// The contents of a file. A recipe gives its path; the resolved recipe gives `embedded:DIGEST`,
/// and holds the bytes once, in its `files` table. An image has the digest of its pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct File {
    digest: Digest,
    bytes: Arc<[u8]>,
}

impl File {
    /// What stands before a text where a path would stand, for a part of a file that is one of its own.
    pub const INLINE: &str = "inline:";

    /// A file with these contents.
    pub fn new(bytes: &[u8]) -> Self {
        let digest =
            Image::decode(bytes).map_or_else(|_| Digest::of_bytes(bytes), |it| it.digest());
        Self { digest, bytes: bytes.into() }
    }

    /// Its digest and then its contents, as a deserializer hands them over.
    pub(crate) fn packed(&self) -> Vec<u8> {
        [&self.digest.to_le_bytes(), self.bytes()].concat()
    }

    /// The contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The digest that names it.
    pub fn digest(&self) -> Digest {
        self.digest
    }

    /// The contents as a PNG image, or why they are none.
    pub fn image(&self) -> Result<Image, String> {
        Image::decode(&self.bytes)
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{EMBEDDED}{}", self.digest)
    }
}

impl Serialize for File {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self:?}"))
    }
}

impl<'de> Deserialize<'de> for File {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Contents;

        impl de::Visitor<'_> for Contents {
            type Value = File;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("the path of a file")
            }

            fn visit_bytes<E: de::Error>(self, packed: &[u8]) -> Result<File, E> {
                let (digest, bytes) = packed.split_first_chunk().ok_or(E::custom("no file"))?;
                Ok(File { digest: Digest::from_le_bytes(*digest), bytes: bytes.into() })
            }
        }

        deserializer.deserialize_newtype_struct(FILE_MARKER, Contents)
    }
}

impl JsonSchema for File {
    fn schema_name() -> Cow<'static, str> {
        "File".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "description": "A path, relative to the recipe's file."})
    }
}

/// Files by digest: those that a recipe brought along, and those that its settings use.
#[derive(Clone, Debug, Default)]
pub struct Attachments {
    brought: BTreeMap<String, File>,
    used: RefCell<BTreeMap<Digest, File>>,
    /// By the digest of their bytes, so that a sheet is decoded once and not for each of its tiles.
    read: RefCell<BTreeMap<Digest, File>>,
}

impl Attachments {
    /// Reads a recipe's `files` table.
    pub(crate) fn read(files: &Node) -> Result<Self, Diagnostic> {
        let Value::Table(table) = &files.value else {
            return Err(files.expected("a table of files by digest"));
        };
        let mut attachments = Self::default();
        for (digest, node) in table {
            // An image may also be stored under the digest of its bytes.
            let intact = |bytes: Vec<u8>| {
                let plain = File { digest: Digest::of_bytes(&bytes), bytes: bytes.into() };
                let matches = |file: &File| file.digest.to_string() == *digest;
                if matches(&plain) {
                    Some(plain)
                } else {
                    Some(File::new(&plain.bytes)).filter(matches)
                }
            };
            let file = BASE64.decode(node.text()?).ok().and_then(intact).ok_or_else(|| {
                let error = Diagnostic::new("this embedded file does not match its digest");
                error.at(&node.key_place).help("resolve the recipe again from its own files")
            })?;
            attachments.brought.insert(digest.clone(), file);
        }
        Ok(attachments)
    }

    /// The file that a text node names.
    pub(crate) fn fetch(&self, node: &Node) -> Result<File, Diagnostic> {
        let path = node.text()?;
        let absent = || Diagnostic::new(format!("the recipe does not carry `{path}`"));
        let file = match (path.strip_prefix(EMBEDDED), &node.place.source.file_path) {
            (Some(digest), _) => self.brought.get(digest).cloned().ok_or_else(absent)?,
            _ if path.starts_with(File::INLINE) => {
                File::new(&path.as_bytes()[File::INLINE.len()..])
            }
            (None, None) => return Err(absent()),
            (None, Some(stated_in)) => {
                let file_path = stated_in.beside(path);
                let bytes = file_path.read().map_err(|error| unreadable(&file_path, &error))?;
                let mut read = self.read.borrow_mut();
                read.entry(Digest::of_bytes(&bytes)).or_insert_with(|| File::new(&bytes)).clone()
            }
        };
        self.used.borrow_mut().entry(file.digest).or_insert_with(|| file.clone());
        Ok(file)
    }

    /// The `files` table of the resolved recipe, if any file is used.
    pub(crate) fn to_json(&self) -> Option<Json> {
        let used = self.used.borrow();
        let entries =
            used.iter().map(|(digest, file)| (digest.to_string(), BASE64.encode(&file.bytes)));
        (!used.is_empty()).then(|| entries.collect())
    }
}
