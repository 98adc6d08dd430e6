//! The studio: a page for seeing and tuning maps, and the loopback server behind it.
//!
//! The page, in `web/`, asks everything through one interface, `web/src/engine/types.ts`. Each of
//! its methods is a `POST /api/NAME`, which `server` guards and `engine` answers.

mod engine;
mod folder;
mod http;
mod page;
mod refusal;
mod server;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use engine::Engine;
use folder::Folder;
pub use page::Page;

/// A studio that has its port, and does not answer yet.
pub struct Studio {
    listener: TcpListener,
    engine: Engine,
}

impl Studio {
    /// A studio on `127.0.0.1`, where port 0 stands for any free one. It reads and writes only
    /// under `folder`, where `file` is the recipe to edit. `threads` is 0 for all cores.
    pub fn bind(port: u16, folder: &Path, file: Option<&str>, threads: usize) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self { listener, engine: Engine::new(Folder::new(folder, file), threads) })
    }

    /// The port that it listens on.
    pub fn port(&self) -> io::Result<u16> {
        Ok(self.listener.local_addr()?.port())
    }

    /// Answers until the process ends.
    pub fn serve(self, page: Page) -> io::Result<()> {
        server::serve(self.listener, self.engine, page)
    }
}
