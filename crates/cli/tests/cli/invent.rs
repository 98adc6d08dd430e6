//! `invent`, alone and against a mock of a language-model server on this machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use serde_json::{Value, json};

use crate::user::{Ended, User};

const KEY: &str = "sk-test-0123456789";
const CONCEPT: &str = r#"{"concept": "sunken bell garden"}"#;
const DESIGN: &str = r##"{"name": "Bell Garden", "tint": "#40a0c0", "base_color": "#e0c070"}"##;

/// Sends its replies in order, one a request. An empty reply is silence.
struct Mock {
    endpoint: String,
    requests: Receiver<(String, Value)>,
}

impl Mock {
    fn new(replies: Vec<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}/v1", listener.local_addr().unwrap());
        let (sender, requests) = channel();
        thread::spawn(move || {
            for (reply, stream) in replies.iter().zip(listener.incoming()) {
                let mut stream = stream.unwrap();
                sender.send(read_request(&stream)).unwrap();
                stream.write_all(reply.as_bytes()).unwrap();
                // The client hangs up when it has its answer, or has waited long enough.
                let _ = stream.read(&mut [0]);
            }
        });
        Self { endpoint, requests }
    }

    fn invent(&self, user: &User, arguments: &str) -> Ended {
        let mut command = user.command(&format!("invent {arguments} --endpoint {}", self.endpoint));
        let ended = Ended::of(command.env("MAPWRIGHT_API_KEY", KEY));
        assert!(!ended.out.contains(KEY) && !ended.err.contains(KEY), "{}", ended.err);
        ended
    }
}

fn read_request(stream: &TcpStream) -> (String, Value) {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while !head.ends_with("\r\n\r\n") {
        assert!(reader.read_line(&mut head).unwrap() > 0);
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.unwrap().parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    (head, serde_json::from_slice(&body).unwrap())
}

fn reply(status: u32, header: &str, body: &str) -> String {
    format!(
        "HTTP/1.1 {status} Mock\r\nconnection: close\r\n{header}content-length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn answer(content: &str) -> String {
    reply(200, "", &json!({"choices": [{"message": {"content": content}}]}).to_string())
}

fn pool(user: &User) -> String {
    String::from_utf8(user.read("pool.toml")).unwrap()
}

#[test]
fn a_model_gives_a_concept_and_then_a_design_that_joins_the_pool() {
    let (user, mock) = (User::new(), Mock::new(vec![answer(CONCEPT), answer(DESIGN)]));
    let ended = mock.invent(&user, "biome --model tiny --theme bells");
    assert!(ended.out.contains("Bell Garden\t#40a0c0\tsunken bell garden"), "{}", ended.err);
    assert!(!pool(&user).contains(KEY) && pool(&user).contains("by a language model"));

    let requests: Vec<_> = mock.requests.try_iter().collect();
    for ((head, body), (words, keys)) in requests
        .iter()
        .zip([("bells", json!(["concept"])), ("sunken bell garden", json!(["name", "tint"]))])
    {
        assert!(
            head.starts_with("POST /v1/chat/completions ")
                && head.contains(&format!("Bearer {KEY}"))
        );
        assert!(body["messages"][0]["content"].as_str().unwrap().contains(words));
        assert_eq!(
            (&body["model"], &body["response_format"]["json_schema"]["schema"]["required"]),
            (&json!("tiny"), &keys)
        );
    }

    user.write("mine.toml", "extends = ['caves', 'pool.toml']\nwidth = 64\nheight = 64");
    let map = user.ok("generate mine.toml --seed 1 -o -").json();
    let biomes = map["layers"]["biome"]["legend"].as_array().unwrap();
    assert_eq!((biomes.len(), &biomes[1]["label"]), (13, &json!("Bell Garden")));
}

#[test]
fn a_bad_answer_is_asked_for_again_with_the_reason() {
    let taken = r##"{"name": "Moss", "base_color": "#00ff00"}"##;
    let fenced = format!("```json\n{DESIGN}\n```");
    let answers = [
        "no",
        r#"{"concept": "one"}"#,
        CONCEPT,
        taken,
        r#"{"name": "Grit", "base_color": "red"}"#,
        &fenced,
    ];
    let (user, mock) = (User::new(), Mock::new(answers.map(answer).to_vec()));
    assert_eq!(mock.invent(&user, "tile").status, 0);
    assert!(pool(&user).contains("biomes = [\"desert\"]"), "{}", pool(&user));
    let (_, last) = mock.requests.try_iter().last().unwrap();
    assert!(last["messages"][0]["content"].as_str().unwrap().contains("\"Moss\" is taken"));
}

#[test]
fn bad_answers_end_after_four_and_write_nothing() {
    let (user, mock) =
        (User::new(), Mock::new(vec![answer(r#"{"concept": "a\"]\n[evil] b"}"#); 9]));
    let ended = mock.invent(&user, "biome");
    assert!(
        ended.status == 2 && ended.err.contains("no valid concept in 4 answers"),
        "{}",
        ended.err
    );
    assert_eq!((mock.requests.try_iter().count(), user.files().len()), (4, 0));
}

#[test]
#[expect(clippy::disallowed_methods, reason = "a wait can only be too short, on any machine")]
fn a_busy_server_is_given_the_time_that_it_asks_for() {
    let busy = |wait: &str| reply(429, &format!("retry-after: {wait}\r\n"), "");
    let mock = Mock::new(vec![
        busy("2"),
        busy("Wed, 21 Oct 2015 07:28:00 GMT"),
        answer(CONCEPT),
        answer(DESIGN),
    ]);
    let began = std::time::Instant::now();
    let ended = mock.invent(&User::new(), "biome");
    assert!(ended.status == 0 && ended.err.contains("again in 0 s"), "{}", ended.err);
    assert!(began.elapsed().as_secs() >= 2);

    assert!(
        Mock::new(vec![busy("0"); 9])
            .invent(&User::new(), "biome")
            .err
            .contains("429 after 4 requests")
    );
    assert!(
        Mock::new(vec![busy("86400")])
            .invent(&User::new(), "biome")
            .err
            .contains("a wait of 86400 s")
    );
}

#[test]
fn a_server_that_fails_is_reported_without_the_key() {
    let refusal = json!({"error": {"message": format!("{KEY} is wrong")}}).to_string();
    for (reply, message) in [
        (reply(401, "", &refusal), "answered 401: [key] is wrong"),
        (reply(200, "", "<html>"), "did not answer with a chat completion"),
        (reply(307, "location: /elsewhere\r\n", ""), "redirects are not followed"),
        (String::new(), "did not answer within 2 s"),
    ] {
        let ended = Mock::new(vec![reply]).invent(&User::new(), "biome --timeout 2");
        assert!(ended.status == 2 && ended.err.contains(message), "{}", ended.err);
    }
}

#[test]
fn without_an_endpoint_the_seeded_inventor_works_and_says_so() {
    let (user, other) = (User::new(), User::new());
    assert!(
        user.ok("invent biome --seed 3 --count 2")
            .err
            .contains("built-in word-and-palette inventor")
    );
    other.ok("invent biome --seed 3");
    other.ok("invent biome --seed 3");
    assert_eq!(pool(&user), pool(&other));
    assert_eq!(pool(&user).matches("[biomes.").count(), 2);

    let before = pool(&user);
    user.ok("invent tile --seed 3 --biome swamp");
    assert!(pool(&user).starts_with(&before) && pool(&user).contains("biomes = [\"swamp\"]"));
    assert!(user.refused("invent tile --biome swmap").contains("did you mean `swamp`?"));
}

#[test]
fn a_pool_that_does_not_load_is_left_alone() {
    let user = User::new();
    user.write("pool.toml", "[biomes.ash]\ncolour = '#888'");
    assert!(user.refused("invent biome").contains("pool.toml:2:1"));
    assert_eq!(pool(&user), "[biomes.ash]\ncolour = '#888'");
}

#[test]
fn an_answer_in_parts_or_after_thinking_is_read() {
    let parts = json!({"choices": [{"message": {"content": [{"type": "text", "text": CONCEPT}]}}]});
    let replies = vec![
        reply(200, "", &parts.to_string()),
        answer(&format!("<think>{{a}} or {{b}}?</think>{DESIGN}")),
    ];
    let ended = Mock::new(replies).invent(&User::new(), "biome");
    assert!(ended.out.contains("Bell Garden"), "{}", ended.err);
}

#[test]
fn a_refusal_a_cut_answer_and_a_spent_quota_each_cost_one_request() {
    let choice = |choice: Value| reply(200, "", &json!({"choices": [choice]}).to_string());
    let quota = json!({"error": {"code": "insufficient_quota", "message": "no credit is left"}});
    for (reply, message) in [
        (
            choice(json!({"message": {"content": null, "refusal": "I would rather not"}})),
            "I would rather not",
        ),
        (choice(json!({"message": {"content": "{\"conc"}, "finish_reason": "length"})), "cut"),
        (reply(429, "", &quota.to_string()), "no credit is left"),
    ] {
        let mock = Mock::new(vec![reply; 4]);
        let ended = mock.invent(&User::new(), "biome");
        assert!(ended.status == 2 && ended.err.contains(message), "{}", ended.err);
        assert_eq!(mock.requests.try_iter().count(), 1);
    }
}

#[test]
fn a_short_key_does_not_rewrite_the_answer() {
    let (user, mock) = (User::new(), Mock::new(vec![answer(CONCEPT), answer(DESIGN)]));
    let mut command = user.command(&format!("invent biome --endpoint {}", mock.endpoint));
    assert!(Ended::of(command.env("MAPWRIGHT_API_KEY", "40a")).out.contains("#40a0c0"));
}
