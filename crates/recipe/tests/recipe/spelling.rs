use super::*;

const TEXT: &str = "extends = 'garden'\nname = '''Сад\n庭'''\n";

#[test]
fn every_way_that_editors_save_text_gives_the_same_recipe() {
    let clean = resolve(&[("a.toml", TEXT.as_bytes())], &[]).unwrap();
    let marked = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let files = [
        marked.clone().into_bytes(),
        TEXT.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for bytes in files {
        assert_eq!(resolve(&[("My Maps/A.TOML", &bytes)], &[]).unwrap(), clean);
    }
}

#[test]
fn json_may_have_comments_a_schema_and_whole_numbers_with_a_point() {
    let json = b"// mine\n{\"$schema\": \"s.json\", \"extends\": \"garden\", \"width\": 6.0,}";
    assert_eq!(resolve(&[("A.JSON", json)], &[]).unwrap(), over_preset("width = 6").unwrap());
}

#[test]
fn another_encoding_is_refused_at_its_line() {
    let error = resolve(&[("a.toml", b"kind = 'garden'\nname = 'caf\xe9'")], &[]).unwrap_err();
    assert_eq!(error.message(), "a.toml:2:12: this is not valid UTF-8");
    let unmarked = Vec::from_iter(TEXT.encode_utf16().flat_map(u16::to_le_bytes));
    let error = resolve(&[("a.toml", &unmarked)], &[]).unwrap_err();
    let cause = "this is a zero byte, as in UTF-16 without a byte order mark";
    assert_eq!(error.message(), format!("a.toml:1:2: {cause}"));
}
