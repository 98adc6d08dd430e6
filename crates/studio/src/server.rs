//! Who may ask, and how many at once.

use std::io;
use std::net::{TcpListener, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use crate::engine::{Answer, Engine};
use crate::http::{Connection, Head, Response};
use crate::page::Page;
use crate::token::Token;

/// Connections that are open at once. A browser keeps to six.
const MOST_CONNECTIONS: usize = 64;

/// Calls that are worked on at once. The others wait.
const MOST_CALLS: usize = 4;

struct Server {
    port: u16,
    token: Token,
    engine: Engine,
    page: Page,
    calls: Places,
}

pub(crate) fn serve(
    listener: TcpListener,
    token: Token,
    engine: Engine,
    page: Page,
) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let server = &Server { port, token, engine, page, calls: Places::new(MOST_CALLS) };
    let connections = Places::new(MOST_CONNECTIONS);
    thread::scope(|scope| {
        // A connection that fails is its client's loss alone.
        for stream in listener.incoming().flatten() {
            let place = connections.take();
            // As much stack as the command line's main thread has.
            thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || {
                let _ = server.talk(stream);
                drop(place);
            })?;
        }
        Ok(())
    })
}

impl Server {
    fn talk(&self, stream: TcpStream) -> io::Result<()> {
        let mut connection = Connection::new(stream)?;
        if !connection.is_used() {
            return Ok(());
        }
        let (Ok(response) | Err(response)) = self.respond(&mut connection);
        connection.answer(response)
    }

    fn respond(&self, connection: &mut Connection) -> Result<Response, Response> {
        let head = connection.head()?;
        if !self.is_own(&head) {
            return Err(Response::text("403 Forbidden", "the studio answers only its own page"));
        }
        match (head.method.as_str(), head.path.strip_prefix("/api/")) {
            // The page's own files are the same for everyone, and tell what to do without a token.
            (_, Some(_)) if !self.token.admits(head.header("authorization")) => {
                Err(Response::text("401 Unauthorized", "a call needs the studio's token"))
            }
            // A form on another site cannot send this type.
            ("POST", Some(name)) if head.header("content-type") == Some("application/json") => {
                Ok(self.call(name, &connection.body(&head)?))
            }
            ("POST", Some(_)) => Err(Response::text("415 Unsupported Media Type", "send JSON")),
            ("GET", None) => match self.page.file(&head.path) {
                Some((media_type, body)) => Ok(Response { status: "200 OK", media_type, body }),
                None => Err(Response::text("404 Not Found", "the page has no such file")),
            },
            _ => Err(Response::text("405 Method Not Allowed", "GET a file, or POST a call")),
        }
    }

    /// Another site can reach loopback through the user's browser, but not with this Host and Origin.
    fn is_own(&self, head: &Head) -> bool {
        let is_here = |address: &str| {
            // Browsers leave out the port when it is the usual one.
            let (host, port) = address.split_once(':').unwrap_or((address, "80"));
            ["127.0.0.1", "localhost"].contains(&host) && port == self.port.to_string()
        };
        let is_own_page = |origin: &str| origin.strip_prefix("http://").is_some_and(is_here);
        head.header("host").is_some_and(is_here) && head.header("origin").is_none_or(is_own_page)
    }

    fn call(&self, name: &str, body: &[u8]) -> Response {
        let _place = self.calls.take();
        let (status, answer) = match catch_unwind(AssertUnwindSafe(|| self.engine.call(name, body)))
        {
            Ok(Ok(answer)) => ("200 OK", answer),
            Ok(Err(refusal)) => ("400 Bad Request", Answer::json(&refusal)),
            Err(_) => {
                let message = "Mapwright met a bug; the terminal has the details";
                return Response::text("500 Internal Server Error", message);
            }
        };
        Response { status, media_type: answer.media_type, body: answer.body.into() }
    }
}

/// A counting semaphore.
struct Places {
    free: Mutex<usize>,
    freed: Condvar,
}

struct Place<'a>(&'a Places);

impl Places {
    fn new(count: usize) -> Self {
        Self { free: Mutex::new(count), freed: Condvar::new() }
    }

    fn take(&self) -> Place<'_> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        *self.freed.wait_while(free, |free| *free == 0).unwrap_or_else(PoisonError::into_inner) -=
            1;
        Place(self)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.0.freed.notify_one();
    }
}
