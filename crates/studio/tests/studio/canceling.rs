use std::net::Shutdown;

use serde_json::json;

use crate::{OWN, Running, answer, source};

#[test]
fn a_call_is_canceled_when_its_client_leaves_and_the_next_begins_anew() {
    let studio = Running::new();
    // Many minutes of work, were it finished.
    let slow = "kind = 'rules'\nwidth = 1024\nheight = 1024\n";
    let slow = slow.to_owned() + &"[[smooth]]\npasses = 64\nwith = 'noise(9, 8)'\n".repeat(16);
    let job = json!({"source": source(&slow, &[]), "seed": "1"}).to_string();
    let head = format!("POST /api/map HTTP/1.1; {OWN}; Content-Length: {}", job.len());

    let (first, second) = (studio.ask(&head, &job), studio.ask(&head, &job));
    for stream in [&first, &second] {
        // To the server this is a client that has left, but the answer can still be read.
        stream.shutdown(Shutdown::Write).unwrap();
    }
    for (status, refusal) in [first, second].map(answer) {
        assert!(status == 400 && refusal.contains("canceled"), "{status} {refusal}");
    }

    let job = json!({"source": source("extends = 'continents'", &[]), "seed": "1"}).to_string();
    let head = format!("POST /api/map HTTP/1.1; {OWN}; Content-Length: {}", job.len());
    let left = studio.ask(&head, &job);
    left.shutdown(Shutdown::Write).unwrap();
    answer(left);
    assert_eq!(studio.send(&head, &job).0, 200);
}
