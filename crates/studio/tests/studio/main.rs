//! The server's guards, tried on a studio that each test starts for itself.

mod canceling;
mod saving;
mod token;

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;

use mapwright_studio::{Page, Studio};
use serde_json::{Value, json};
use tempfile::TempDir;

struct Running {
    port: u16,
    token: String,
    redirect: PathBuf,
    /// Holds `secret.toml`, and the studio's folder `maps` with `mine.toml`.
    top: TempDir,
}

impl Running {
    fn new() -> Self {
        let top = TempDir::new().unwrap();
        fs::create_dir(top.path().join("maps")).unwrap();
        fs::write(top.path().join("secret.toml"), "extends = 'overworld'").unwrap();
        fs::write(top.path().join("maps/mine.toml"), "# Mine.\r\nextends = 'overworld'\r\n")
            .unwrap();
        let studio = Studio::bind(0, &top.path().join("maps"), Some("mine.toml"), 1).unwrap();
        let address = studio.address("").unwrap();
        let (port, token) = address["http://127.0.0.1:".len()..].split_once("/#token=").unwrap();
        let (port, token) = (port.parse().unwrap(), token.to_owned());
        let redirect = studio.redirect("seed=7").unwrap();
        let page = Page::in_folder(top.path().join("maps"));
        std::thread::spawn(|| studio.serve(page));
        Self { port, token, redirect, top }
    }

    fn post(&self, name: &str, headers: &str, body: &str) -> (u16, String) {
        self.send(
            &format!("POST /api/{name} HTTP/1.1; {headers}; Content-Length: {}", body.len()),
            body,
        )
    }

    fn send(&self, head: &str, body: &str) -> (u16, String) {
        answer(self.ask(head, body))
    }

    /// In `head`, `; ` parts the lines.
    fn ask(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let head = head.replace("PORT", &self.port.to_string()).replace("TOKEN", &self.token);
        let head = head.replace("; ", "\r\n");
        write!(stream, "{head}\r\n\r\n{body}").unwrap();
        stream
    }

    fn call(&self, name: &str, body: Value) -> Result<Value, Value> {
        let (status, answer) = self.post(name, OWN, &body.to_string());
        let answer = serde_json::from_str(&answer).unwrap();
        if status == 200 { Ok(answer) } else { Err(answer) }
    }

    fn file(&self) -> PathBuf {
        self.top.path().join("maps/mine.toml")
    }

    fn read(&self) -> Value {
        self.call("read-file", json!({})).unwrap()["file"].take()
    }

    /// Saves as a page does that last read `seen`.
    fn save(&self, seen: &Value, text: &str) -> Result<Value, Value> {
        self.call("write-file", json!({"path": seen["path"], "before": seen["text"], "text": text}))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // The studio's thread outlives the test, and some tests make no call with the token.
        let _ = fs::remove_file(&self.redirect);
    }
}

fn answer(mut stream: TcpStream) -> (u16, String) {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
}

const OWN: &str =
    "Host: 127.0.0.1:PORT; Content-Type: application/json; Authorization: Bearer TOKEN";

fn source(text: &str, sets: &[&str]) -> Value {
    json!({"name": "mine.toml", "text": text, "sets": sets})
}

#[test]
fn only_the_studios_own_page_is_answered() {
    let studio = Running::new();
    let status = |headers: &str| studio.post("read-file", headers, "{}").0;
    assert_eq!(status(&format!("{OWN}; Origin: http://localhost:PORT")), 200);
    for origin in ["http://elsewhere.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(&format!("{OWN}; Origin: {origin}")), 403, "{origin}");
    }
    assert_eq!(status(&OWN.replace("127.0.0.1", "elsewhere.example")), 403);
    assert_eq!(status(&OWN.replace("application/json", "text/plain")), 415);
}

#[test]
fn a_recipe_reads_nothing_outside_the_folder() {
    let studio = Running::new();
    let absolute = format!("extends = '{}'", studio.top.path().join("secret.toml").display());
    let image = "extends = 'overworld'\nimages.land.file = '../secret.toml'";
    for text in ["extends = '../secret.toml'", "packs = ['..']", image, &absolute] {
        let refusal = studio.call("describe", source(text, &[])).unwrap_err();
        assert!(refusal["message"].as_str().unwrap().contains("lies outside"), "{refusal}");
    }
}

#[test]
fn the_size_and_the_work_of_a_request_are_limited() {
    let studio = Running::new();
    assert_eq!(studio.post("describe", OWN, &" ".repeat((4 << 20) + 1)).0, 413);
    for region in [
        json!({"area": [0, 0, 8000, 8000], "scale": 1}),
        json!({"area": [0, 0, 900, 900], "scale": 1, "blocks": true}),
    ] {
        let job =
            json!({"source": source("extends = 'overworld'", &[]), "seed": "1", "region": region});
        assert!(
            studio.call("map", job).unwrap_err()["message"].as_str().unwrap().contains("at most")
        );
    }
    let job =
        json!({"source": source("extends = 'caves'", &["width=2000", "height=2000"]), "seed": "1"});
    assert!(
        studio.call("map", job).unwrap_err()["message"].as_str().unwrap().contains("4000000 cells")
    );
}

#[test]
fn a_malformed_request_is_refused_and_the_next_is_answered() {
    let studio = Running::new();
    let call = format!("POST /api/read-file HTTP/1.1; {OWN}");
    let refused = [
        ("no request at all".to_owned(), 400),
        (format!("{call}; Long: {}", "a".repeat(70_000)), 400),
        (format!("{call}; Transfer-Encoding: chunked"), 411),
        (format!("{call}; Content-Length: 1000000000000000"), 413),
        (format!("GET /api/read-file HTTP/1.1; {OWN}"), 405),
        (format!("GET /../secret.toml HTTP/1.1; {OWN}"), 404),
    ];
    for (head, status) in refused {
        assert_eq!(studio.send(&head, "").0, status, "{head:.80}");
    }
    assert_eq!(studio.post("describe", OWN, "{").0, 400);
    assert_eq!(studio.send(&format!("GET /mine.toml?query HTTP/1.1; {OWN}"), "").0, 200);
}

#[test]
fn a_save_is_made_only_in_the_folder_and_replaces_nothing() {
    let studio = Running::new();
    let job = json!({"source": source("extends = 'overworld'", &[]), "seed": "home"});
    let create = |name: &str| studio.call("create-world", json!({"job": job, "name": name}));
    for name in ["", "../out", "/out", "a/b", "a\\b", "C:out", ".hidden"] {
        assert!(
            create(name).unwrap_err()["message"].as_str().unwrap().contains("cannot be the name")
        );
    }
    create("My world").unwrap();
    let save = mapwright::Save::open(studio.top.path().join("maps/My world.save")).unwrap();
    assert_eq!(save.seed().as_str(), "home");
    assert!(create("My world").unwrap_err()["message"].as_str().unwrap().contains("exists"));
}

#[cfg(unix)]
#[test]
fn no_symbolic_link_leads_out_of_the_folder() {
    let studio = Running::new();
    let link = |target: &str, name: &str| {
        std::os::unix::fs::symlink(target, studio.top.path().join("maps").join(name)).unwrap();
    };
    link("../secret.toml", "link.toml");
    let refusal = studio.call("describe", source("extends = 'link.toml'", &[])).unwrap_err();
    assert!(refusal["message"].as_str().unwrap().contains("lies outside"), "{refusal}");

    link("../outside.save", "link.save");
    let job = json!({"source": source("extends = 'overworld'", &[]), "seed": "1"});
    assert!(studio.call("create-world", json!({"job": job, "name": "link"})).is_err());
    assert!(!studio.top.path().join("outside.save").exists());

    fs::create_dir(studio.top.path().join("empty")).unwrap();
    link("../empty", "linked");
    let export = json!({"format": "anvil", "area": [0, 0, 16, 16]});
    let refusal =
        studio.call("create-world", json!({"job": job, "name": "linked", "export": export}));
    assert!(refusal.unwrap_err()["message"].as_str().unwrap().contains("is a link"));
}
