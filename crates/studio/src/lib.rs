//! The studio: a page for seeing and tuning maps, and the loopback server behind it.
//!
//! The page, in `web/`, asks everything through one interface, `web/src/engine/types.ts`. Each of
//! its methods is a `POST /api/NAME`, which `server` guards and `desk` answers.

mod desk;
mod folder;
mod http;
mod page;
mod recipe_file;
mod server;
mod token;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use desk::Desk;
use folder::Folder;
pub use page::Page;
use recipe_file::RecipeFile;
use token::Token;

/// A studio that has its port, and does not answer yet.
pub struct Studio {
    listener: TcpListener,
    token: Token,
    desk: Desk,
}

impl Studio {
    /// A studio on `127.0.0.1`, where port 0 stands for any free one. It reads and writes only
    /// under `folder`, where `file` is the recipe to edit. `threads` is 0 for all cores.
    pub fn bind(port: u16, folder: &Path, file: Option<&str>, threads: usize) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let file = file.map(|name| RecipeFile::new(folder, name));
        let desk = Desk::new(Folder::new(folder), file, threads);
        Ok(Self { listener, token: Token::new()?, desk })
    }

    /// The address that lets a browser in, with URL-encoded `work` for the page to begin with.
    /// The token is in the fragment, which a browser sends to nobody.
    pub fn address(&self, work: &str) -> io::Result<String> {
        let (host, token) = (self.listener.local_addr()?, self.token.as_str());
        let and = if work.is_empty() { "" } else { "&" };
        Ok(format!("http://{host}/#token={token}{and}{work}"))
    }

    /// A private file that leads to the address, to start a browser with: other users can read a
    /// program's arguments. It is removed at the first call that has the token.
    pub fn redirect(&self, work: &str) -> io::Result<PathBuf> {
        self.token.write_redirect(&self.address(work)?)
    }

    /// Answers until the process ends.
    pub fn serve(self, page: Page) -> io::Result<()> {
        server::serve(self.listener, self.token, self.desk, page)
    }
}
