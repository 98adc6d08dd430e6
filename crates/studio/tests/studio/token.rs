//! Only whoever has the printed address is answered.

use std::fs;

use serde_json::json;

use crate::{OWN, Running};

#[test]
fn every_call_needs_this_studios_whole_token() {
    let (studio, other) = (Running::new(), Running::new());
    let seen = studio.read();
    let body = json!({"path": seen["path"], "before": seen["text"], "text": "# Not mine."});
    let wrong = ["", &studio.token[..31], "TOKEN0", &other.token];
    let mut headers = wrong.map(|token| OWN.replace("TOKEN", token)).to_vec();
    headers.push(OWN.replace("Authorization", "Cookie"));
    for headers in headers {
        for name in ["presets", "describe", "map", "read-file", "write-file", "create-world"] {
            let answer = studio.post(name, &headers, &body.to_string());
            assert_eq!(answer, (401, "a call needs the studio's token".into()), "{headers}");
        }
    }
    assert_eq!(studio.read(), seen);
}

#[test]
fn the_file_for_the_browser_is_private_and_goes_once_the_token_has_arrived() {
    let studio = Running::new();
    let address = format!("http://127.0.0.1:{}/#token={}&amp;seed=7", studio.port, studio.token);
    assert!(fs::read_to_string(&studio.redirect).unwrap().contains(&address));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(&studio.redirect).unwrap().permissions().mode() & 0o077, 0);
    }
    studio.post("read-file", &OWN.replace("TOKEN", "wrong"), "{}");
    assert!(studio.redirect.exists());
    studio.read();
    assert!(!studio.redirect.exists());
}
