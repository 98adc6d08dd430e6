//! Who may ask, and how many at once.

use std::io;
use std::net::{TcpListener, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use mapwright::CancelToken;
use mapwright_studio_engine::Answer;

use crate::desk::Desk;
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
    desk: Desk,
    page: Page,
    calls: Semaphore,
}

/// A request that has passed the guards.
enum Request {
    /// A call's name and its JSON.
    Call(String, Vec<u8>),
    /// The path of one of the page's files.
    File(String),
}

pub(crate) fn serve(listener: TcpListener, token: Token, desk: Desk, page: Page) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let server = &Server { port, token, desk, page, calls: Semaphore::new(MOST_CALLS) };
    let connections = Semaphore::new(MOST_CONNECTIONS);
    thread::scope(|scope| {
        // A connection that fails is its client's loss alone.
        for stream in listener.incoming().flatten() {
            let permit = connections.take();
            // As much stack as the command line's main thread has.
            thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || {
                let _ = server.talk(stream);
                drop(permit);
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
        let request = self.read(&mut connection);
        connection.answer(|cancel| match request {
            Ok(Request::Call(name, body)) => self.call(&name, &body, cancel),
            Ok(Request::File(path)) => match self.page.file(&path) {
                Some((media_type, body)) => Response { status: "200 OK", media_type, body },
                None => Response::text("404 Not Found", "the page has no such file"),
            },
            Err(refused) => refused,
        })
    }

    fn read(&self, connection: &mut Connection) -> Result<Request, Response> {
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
                Ok(Request::Call(name.to_owned(), connection.body(&head)?))
            }
            ("POST", Some(_)) => Err(Response::text("415 Unsupported Media Type", "send JSON")),
            ("GET", None) => Ok(Request::File(head.path)),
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

    fn call(&self, name: &str, body: &[u8], cancel: &CancelToken) -> Response {
        let _permit = self.calls.take();
        let (status, answer) =
            match catch_unwind(AssertUnwindSafe(|| self.desk.call(name, body, cancel))) {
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

/// Lets so many in at once.
struct Semaphore {
    free: Mutex<usize>,
    freed: Condvar,
}

struct Permit<'a>(&'a Semaphore);

impl Semaphore {
    fn new(count: usize) -> Self {
        Self { free: Mutex::new(count), freed: Condvar::new() }
    }

    fn take(&self) -> Permit<'_> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        *self.freed.wait_while(free, |free| *free == 0).unwrap_or_else(PoisonError::into_inner) -=
            1;
        Permit(self)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.0.freed.notify_one();
    }
}
