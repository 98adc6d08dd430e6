//! A client for OpenAI-compatible chat endpoints. It talks only to the one that the user names.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use mapwright::Question;
use serde_json::{Value as Json, json};
use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::TlsConfig;

use crate::failure::{Failure, Outcome};
use crate::terminal;

/// How often one question is sent to a server that says it is busy.
const MOST_REQUESTS: u32 = 4;
/// A server that asks for a longer wait is given up on.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
const MOST_REPLY_BYTES: u64 = 1 << 20;
/// So many characters of a server's complaint are shown.
const MOST_QUOTED: usize = 300;

/// A shorter key is one that a local server ignores, and may well be a part of a color or a word.
const SHORTEST_SECRET: usize = 12;

/// It has no `Debug`, so that the key cannot be printed by accident.
pub struct Model {
    agent: Agent,
    url: Uri,
    name: Option<String>,
    key: Option<String>,
    timeout: Duration,
}

struct Reply {
    status: u16,
    retry_after: Option<Duration>,
    body: String,
}

impl Reply {
    fn json(&self) -> Json {
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    /// No wait mends this, though it has the status of a busy server.
    fn is_out_of_credit(&self) -> bool {
        ["code", "type"].iter().any(|key| self.json()["error"][key] == "insufficient_quota")
    }
}

impl Model {
    pub fn new(
        endpoint: &str,
        name: Option<String>,
        key: Option<String>,
        timeout: Duration,
    ) -> Outcome<Self> {
        let url = completions_url(endpoint).ok_or_else(|| {
            Failure::usage(
                "the endpoint is not an http or https address",
                "give one such as http://127.0.0.1:8080/v1",
            )
        })?;
        if key.as_ref().is_some_and(|key| !key.bytes().all(|byte| byte.is_ascii_graphic())) {
            return Err(Failure::usage(
                "the key holds spaces or other characters that no key has",
                "set the variable again",
            ));
        }
        #[allow(
            deprecated,
            reason = "`ring` lacks post-quantum key exchange, but builds quickly and without CMake"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .timeout_global(Some(timeout))
            .http_status_as_error(false)
            // A redirect would take the question to a host that the user did not name.
            .max_redirects(0);
        if matches!(url.host(), Some("localhost" | "127.0.0.1" | "[::1]")) {
            config = config.proxy(None);
        }
        Ok(Self { agent: config.build().new_agent(), url, name, key, timeout })
    }

    /// The host and port alone: the rest of an address may hold a secret.
    pub fn host(&self) -> String {
        let port = self.url.port().map(|port| format!(":{port}")).unwrap_or_default();
        format!("{}{port}", self.url.host().unwrap_or_default())
    }

    /// The text of the model's answer. It waits for a busy server, as long as that asks.
    pub fn ask(&self, question: &Question) -> Outcome<String> {
        let body = self.request(question).to_string();
        let mut sent = 0;
        loop {
            let reply = self.post(&body).map_err(|error| self.unreachable(&error))?;
            sent += 1;
            let wait = reply.retry_after.unwrap_or(Duration::from_secs(1 << (sent - 1)));
            match reply.status {
                200..=299 => return self.answer(&reply),
                429 if reply.is_out_of_credit() => return Err(self.refused(&reply, sent)),
                408 | 429 | 500 | 502..=504 if sent < MOST_REQUESTS && wait <= LONGEST_WAIT => {
                    terminal::note(&format!(
                        "{} answered {}; trying again in {} s",
                        self.host(),
                        reply.status,
                        wait.as_secs()
                    ));
                    std::thread::sleep(wait);
                }
                _ => return Err(self.refused(&reply, sent)),
            }
        }
    }

    fn request(&self, question: &Question) -> Json {
        let schema: Json = serde_json::from_str(&question.schema()).expect("a schema is JSON");
        let mut request = json!({
            "messages": [{"role": "user", "content": question.prompt()}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": question.name(), "strict": true, "schema": schema},
            },
        });
        if let Some(name) = &self.name {
            request["model"] = json!(name);
        }
        request
    }

    fn post(&self, body: &str) -> Result<Reply, ureq::Error> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let mut response = request.send(body)?;
        let retry_after =
            response.headers().get("retry-after").and_then(|value| wait_of(value.to_str().ok()?));
        let body = response.body_mut().with_config().limit(MOST_REPLY_BYTES).read_to_vec()?;
        Ok(Reply {
            status: response.status().as_u16(),
            retry_after,
            body: String::from_utf8_lossy(&body).into_owned(),
        })
    }

    fn answer(&self, reply: &Reply) -> Outcome<String> {
        let choice = &reply.json()["choices"][0];
        let message = &choice["message"];
        if !message.is_object() {
            let fault = format!(
                "{} did not answer with a chat completion: {}",
                self.host(),
                self.quote(&reply.body)
            );
            return Err(Failure::usage(
                fault,
                "give the base address of an OpenAI-compatible API; most end in /v1",
            ));
        }
        // The content is a text, or a list of parts that each hold some text or a refusal.
        let parts = message["content"].as_array().into_iter().flatten();
        let of_type = |kind: &'static str| {
            parts.clone().filter(move |it| it["type"] == kind).map(move |it| &it[kind])
        };
        let joined = |own: &str, kind| {
            String::from_iter(of_type(kind).chain([&message[own]]).filter_map(Json::as_str))
        };
        let (text, refusal) = (joined("content", "text"), joined("refusal", "refusal"));
        let (fault, help) = match choice["finish_reason"].as_str() {
            _ if !refusal.is_empty() => {
                (format!("refused: {}", self.quote(&refusal)), "try another `--theme`")
            }
            Some("content_filter") => {
                ("was stopped by the server's content filter".to_owned(), "try another `--theme`")
            }
            Some("length") => (
                "was cut off at its limit of tokens".to_owned(),
                "raise that limit on the server, or use a model that thinks less",
            ),
            _ if self.key.as_ref().is_some_and(|key| key.len() < SHORTEST_SECRET) => {
                return Ok(text);
            }
            _ => return Ok(self.without_key(&text)),
        };
        Err(Failure::usage(format!("the model at {} {fault}", self.host()), help))
    }

    fn unreachable(&self, error: &ureq::Error) -> Failure {
        let host = self.host();
        match error {
            ureq::Error::Timeout(_) => Failure::usage(
                format!("{host} did not answer within {} s", self.timeout.as_secs()),
                "raise `--timeout`, or use a smaller model",
            ),
            _ => Failure::usage(
                format!("no answer from {host}: {}", self.quote(&error.to_string())),
                "check `--endpoint`, and that the server is running",
            ),
        }
    }

    fn refused(&self, reply: &Reply, sent: u32) -> Failure {
        let help = match (reply.status, reply.retry_after) {
            _ if reply.is_out_of_credit() => "the key's account has no credit left: add some, or use another key".to_owned(),
            (_, Some(wait)) => format!("it asks for a wait of {} s; try again then", wait.as_secs()),
            (300..=399, _) => "redirects are not followed: give `--endpoint` the final address".to_owned(),
            (401 | 403, _) => "put a valid key in the variable that `--key-variable` names".to_owned(),
            (400..=422, _) => "check `--endpoint` and `--model`; the server must take a JSON Schema in `response_format`".to_owned(),
            _ => "try again later".to_owned(),
        };
        let complaint =
            self.quote(reply.json()["error"]["message"].as_str().unwrap_or(&reply.body));
        let times = if sent > 1 { format!(" after {sent} requests") } else { String::new() };
        Failure::usage(
            format!("{} answered {}{times}: {complaint}", self.host(), reply.status),
            help,
        )
    }

    /// Servers repeat a key that they refuse.
    fn without_key(&self, text: &str) -> String {
        self.key.as_ref().map_or_else(|| text.to_owned(), |key| text.replace(key, "[key]"))
    }

    /// A server's words, made safe for a terminal.
    fn quote(&self, text: &str) -> String {
        let text = self.without_key(text);
        text.trim()
            .chars()
            .take(MOST_QUOTED)
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect()
    }
}

/// Takes an API's base address, or the whole address of its completions.
fn completions_url(endpoint: &str) -> Option<Uri> {
    let (base, query) = endpoint.split_at(endpoint.find('?').unwrap_or(endpoint.len()));
    let base = base.trim_end_matches('/').trim_end_matches("/chat/completions");
    let url: Uri = format!("{base}/chat/completions{query}").parse().ok()?;
    matches!(url.scheme_str(), Some("http" | "https")).then_some(url)
}

/// `Retry-After` is a count of seconds or a date.
#[expect(clippy::disallowed_methods, reason = "waiting for a server is no part of a map")]
fn wait_of(value: &str) -> Option<Duration> {
    match value.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => Some(
            httpdate::parse_http_date(value)
                .ok()?
                .duration_since(SystemTime::now())
                .unwrap_or_default(),
        ),
    }
}
