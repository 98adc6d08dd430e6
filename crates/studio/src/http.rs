//! As much HTTP as one page on loopback needs: one request a connection, of a stated length.
//!
//! An asynchronous stack would add to every user's first build, and the work here blocks anyway.
//! `tiny_http` has no time-outs and no limit on headers, and does not tell when a client leaves.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use mapwright::CancelToken;

/// Room for the cookies that other programs on `localhost` have set.
const MOST_HEAD_BYTES: u64 = 64 << 10;
const MOST_HEADERS: usize = 64;

/// Room for a long recipe. Images stay on disk, so they need none.
const MOST_BODY_BYTES: u64 = 4 << 20;

/// How long a client may stay silent, or leave an answer unread.
const PATIENCE: Duration = Duration::from_secs(20);

/// The page loads nothing but its own files, and no other page may frame it.
const GUARDS: &str = "Content-Security-Policy: default-src 'self'; img-src 'self' data: blob:; \
    style-src 'self' 'unsafe-inline'; frame-ancestors 'none'\r\n\
    X-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\n";

pub(crate) struct Connection(BufReader<TcpStream>);

pub(crate) struct Head {
    pub method: String,
    /// Without its query.
    pub path: String,
    headers: Vec<(String, String)>,
}

pub(crate) struct Response {
    pub status: &'static str,
    pub media_type: &'static str,
    pub body: Cow<'static, [u8]>,
}

impl Head {
    /// A header's value, by its name in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }
}

impl Response {
    pub fn text(status: &'static str, text: impl Into<String>) -> Self {
        let body = text.into().into_bytes().into();
        Self { status, media_type: "text/plain; charset=utf-8", body }
    }

    fn malformed(error: impl std::fmt::Display) -> Self {
        Self::text("400 Bad Request", format!("the request is malformed: {error}"))
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        // Small answers would otherwise wait tens of milliseconds to be sent.
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        Ok(Self(BufReader::new(stream)))
    }

    /// Waits for a request. Browsers open connections ahead of need, and some stay unused.
    pub fn is_used(&mut self) -> bool {
        self.0.fill_buf().is_ok_and(|sent| !sent.is_empty())
    }

    pub fn head(&mut self) -> Result<Head, Response> {
        let (mut bytes, mut limited) = (Vec::new(), self.0.by_ref().take(MOST_HEAD_BYTES));
        while limited.read_until(b'\n', &mut bytes).map_err(Response::malformed)? > "\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if request.parse(&bytes).map_err(Response::malformed)?.is_partial() {
            return Err(Response::malformed("its headers do not end"));
        }
        let owned = |header: &httparse::Header| {
            (header.name.to_lowercase(), String::from_utf8_lossy(header.value).into_owned())
        };
        Ok(Head {
            method: request.method.unwrap_or_default().to_owned(),
            path: request.path.and_then(|path| path.split('?').next()).unwrap_or("").to_owned(),
            headers: request.headers.iter().map(owned).collect(),
        })
    }

    pub fn body(&mut self, head: &Head) -> Result<Vec<u8>, Response> {
        let length = head.header("content-length").and_then(|length| length.parse::<u64>().ok());
        let length = length.ok_or(Response::text("411 Length Required", "state the length"))?;
        if length > MOST_BODY_BYTES {
            let message = format!("a request may have {} MiB", MOST_BODY_BYTES >> 20);
            return Err(Response::text("413 Content Too Large", message));
        }
        let mut body = vec![0; length as usize];
        self.0.read_exact(&mut body).map_err(Response::malformed)?;
        Ok(body)
    }

    /// Sends what `work` gives. Its token is canceled as soon as the client leaves, which a browser
    /// does when the page aborts the request or is closed.
    pub fn answer(self, work: impl FnOnce(&CancelToken) -> Response) -> io::Result<()> {
        let (stream, cancel) = (self.0.get_ref(), CancelToken::new());
        let is_answered = AtomicBool::new(false);
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, || {
                wait_for_close(stream, &is_answered);
                cancel.cancel();
            })?;
            let sent = send(stream, work(&cancel));
            is_answered.store(true, Ordering::Relaxed);
            sent
        })
    }
}

fn send(mut stream: &TcpStream, Response { status, media_type, body }: Response) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n\
         {GUARDS}Connection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(&body)?;
    stream.shutdown(Shutdown::Write)
}

/// Reads until the client closes the connection, or stays silent after its answer. Closing with a
/// refused body unread would reset the connection, and lose the answer.
fn wait_for_close(stream: &TcpStream, is_answered: &AtomicBool) {
    let mut rest = stream.take(16 * MOST_BODY_BYTES);
    while let Err(error) = io::copy(&mut rest, &mut io::sink()) {
        let is_silent = matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut);
        if !is_silent || is_answered.load(Ordering::Relaxed) {
            return;
        }
    }
}
