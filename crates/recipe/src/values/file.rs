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
/// and holds the bytes once, in its `files` table.
#[derive(Clone, PartialEq, Eq)]
pub struct File {
    digest: Digest,
    bytes: Arc<[u8]>,
}

impl File {
    /// A file with these contents.
    pub fn new(bytes: &[u8]) -> Self {
        Self { digest: Digest::of_bytes(bytes), bytes: bytes.into() }
    }

    /// The contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The digest of the contents.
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

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<File, E> {
                Ok(File::new(bytes))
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
    brought: BTreeMap<String, Arc<[u8]>>,
    used: RefCell<BTreeMap<String, Arc<[u8]>>>,
}

impl Attachments {
    /// Reads a recipe's `files` table.
    pub(crate) fn read(files: &Node) -> Result<Self, Diagnostic> {
        let Value::Table(table) = &files.value else {
            return Err(files.expected("a table of files by digest"));
        };
        let mut attachments = Self::default();
        for (digest, node) in table {
            let intact = |bytes: &Vec<u8>| Digest::of_bytes(bytes).to_string() == *digest;
            let bytes = BASE64.decode(node.text()?).ok().filter(intact).ok_or_else(|| {
                let error = Diagnostic::new("this embedded file does not match its digest");
                error.at(&node.key_place).help("resolve the recipe again from its own files")
            })?;
            attachments.brought.insert(digest.clone(), bytes.into());
        }
        Ok(attachments)
    }

    /// The bytes of the file that a text node names.
    pub(crate) fn fetch(&self, node: &Node) -> Result<Arc<[u8]>, Diagnostic> {
        let path = node.text()?;
        let absent = || Diagnostic::new(format!("the recipe does not carry `{path}`"));
        let bytes = match (path.strip_prefix(EMBEDDED), &node.place.source.file_path) {
            (Some(digest), _) => self.brought.get(digest).cloned().ok_or_else(absent)?,
            (None, None) => return Err(absent()),
            (None, Some(stated_in)) => {
                let file_path = stated_in.beside(path);
                file_path.read().map_err(|error| unreadable(&file_path, &error))?.into()
            }
        };
        self.used.borrow_mut().insert(Digest::of_bytes(&bytes).to_string(), bytes.clone());
        Ok(bytes)
    }

    /// The `files` table of the resolved recipe, if any file is used.
    pub(crate) fn to_json(&self) -> Option<Json> {
        let used = self.used.borrow();
        let entries = used.iter().map(|(digest, bytes)| (digest, BASE64.encode(bytes)));
        (!used.is_empty()).then(|| entries.collect())
    }
}
