//! The secret that tells the studio's user from the machine's other users.

use std::hint::black_box;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use tempfile::TempPath;

/// It is new for each run, so one that reaches whoever has the port next is of no use to them.
pub(crate) struct Token {
    secret: String,
    /// The file that carries the token to a browser, until a call shows that it has arrived.
    redirect: Mutex<Option<TempPath>>,
}

impl Token {
    pub fn new() -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        let secret = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self { secret, redirect: Mutex::default() })
    }

    pub fn as_str(&self) -> &str {
        &self.secret
    }

    /// Whether an `Authorization` header holds it. The time taken does not tell how much was right.
    pub fn admits(&self, header: Option<&str>) -> bool {
        let given = header.and_then(|header| header.strip_prefix("Bearer ")).unwrap_or_default();
        let pairs = given.bytes().zip(self.secret.bytes());
        let difference = pairs.fold(0, |sum, (one, other)| black_box(sum | (one ^ other)));
        let is_right = difference == 0 && given.len() == self.secret.len();
        if is_right {
            self.keep(None);
        }
        is_right
    }

    /// Writes a page that only this user can read, and that leads to the address.
    pub fn write_redirect(&self, address: &str) -> io::Result<PathBuf> {
        let address = address.replace('&', "&amp;").replace('"', "&quot;");
        let mut file = tempfile::Builder::new().prefix("mapwright-").suffix(".html").tempfile()?;
        write!(
            file,
            "<!doctype html><meta charset=\"utf-8\"><title>Mapwright studio</title>\n\
             <meta http-equiv=\"refresh\" content=\"0;url={address}\">\n\
             <a href=\"{address}\">Open the studio</a>\n"
        )?;
        let path = file.path().to_owned();
        self.keep(Some(file.into_temp_path()));
        Ok(path)
    }

    /// Removes the file that was kept before.
    fn keep(&self, redirect: Option<TempPath>) {
        *self.redirect.lock().unwrap_or_else(PoisonError::into_inner) = redirect;
    }
}
