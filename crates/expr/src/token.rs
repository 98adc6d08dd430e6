//! Splits an expression's text into tokens.

use mapwright_core::{KeyPath, Problem};

use crate::Span;

const KEYWORDS: [&str; 9] = ["and", "or", "not", "in", "if", "then", "else", "true", "false"];

/// Longer symbols come first, so that `<=` is not read as `<`.
const SYMBOLS: [&str; 17] =
    ["<=", ">=", "==", "!=", "<", ">", "+", "-", "*", "/", "%", "^", "(", ")", "[", "]", ","];

/// Operators of other languages, and what to write for them.
const FOREIGN: [(&str, &str); 7] = [
    ("&&", "write `and`"),
    ("||", "write `or`"),
    ("**", "write `^` for a power"),
    ("!", "write `not`"),
    ("=", "write `==` to compare"),
    ("?", "write `if condition then a else b`"),
    ("|", "write `or`, or `abs(value)` for a magnitude"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Number(f64),
    Text(&'a str),
    Name(&'a str),
    /// An operator, a bracket or a keyword.
    Symbol(&'a str),
    End,
}

/// Whether an expression can spell this text as a name.
pub fn is_name(text: &str) -> bool {
    text.starts_with(starts_name) && name_length(text) == text.len() && !KEYWORDS.contains(&text)
}

/// The tokens of a text. The last is [`Token::End`].
pub(crate) fn tokens<'a>(text: &'a str, key: &KeyPath) -> Result<Vec<(Token<'a>, Span)>, Problem> {
    let mut found = Vec::new();
    let mut rest = skip_blanks(text);
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let (token, length) = first_token(rest).map_err(|fault| {
            Problem::new(key.clone(), fault.message)
                .span(start..start + fault.length)
                .help(fault.help)
        })?;
        found.push((token, start..start + length));
        rest = skip_blanks(&rest[length..]);
    }
    let last = found.last().map_or(0..text.len(), |(_, span)| span.clone());
    found.push((Token::End, last));
    Ok(found)
}

struct Fault {
    length: usize,
    message: String,
    help: &'static str,
}

/// Skips white space, and comments from `#` to the end of the line.
fn skip_blanks(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n').map_or("", |(_, next)| next.trim_start());
    }
    rest
}

fn first_token(text: &str) -> Result<(Token<'_>, usize), Fault> {
    let digit = |c: char| c.is_ascii_digit();
    if text.strip_prefix('.').unwrap_or(text).starts_with(digit) {
        return number(text);
    }
    if text.starts_with(starts_name) {
        let word = &text[..name_length(text)];
        let token = if KEYWORDS.contains(&word) { Token::Symbol(word) } else { Token::Name(word) };
        return Ok((token, word.len()));
    }
    if text.starts_with(['"', '\'']) {
        let (quote, rest) = text.split_at(1);
        let (inside, _) = rest.split_once(quote).ok_or(Fault {
            length: text.len(),
            message: "this text never ends".to_owned(),
            help: "close it with the quote that opens it",
        })?;
        return Ok((Token::Text(inside), inside.len() + 2));
    }
    symbol(text)
}

fn symbol(text: &str) -> Result<(Token<'_>, usize), Fault> {
    let unexpected =
        |length, help| Fault { length, message: format!("unexpected `{}`", &text[..length]), help };
    let known = SYMBOLS.iter().find(|symbol| text.starts_with(**symbol));
    let foreign = FOREIGN.iter().find(|(symbol, _)| text.starts_with(symbol));
    match (known, foreign) {
        (_, Some((symbol, help))) if symbol.len() > known.map_or(0, |known| known.len()) => {
            Err(unexpected(symbol.len(), *help))
        }
        (Some(symbol), _) => Ok((Token::Symbol(symbol), symbol.len())),
        (None, _) => Err(unexpected(
            text.chars().next().map_or(0, char::len_utf8),
            "the operators are + - * / % ^ < <= > >= == != in not and or",
        )),
    }
}

/// Takes all that touches the digits, so that `2x` and `1.2.3` are each one fault.
fn number(text: &str) -> Result<(Token<'_>, usize), Fault> {
    let bytes = text.as_bytes();
    let belongs = |&at: &usize| match bytes[at] {
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || b"._".contains(&byte),
    };
    let length = (1..bytes.len()).find(|at| !belongs(at)).unwrap_or(bytes.len());
    let written = &text[..length];
    let fault = |cause, help| Fault { length, message: format!("`{written}` is {cause}"), help };
    match written.replace('_', "").parse::<f64>() {
        Ok(value) if value.is_finite() => Ok((Token::Number(value), length)),
        Ok(_) => Err(fault("too large", "a number must be finite")),
        Err(_) => {
            Err(fault("not a number", "write numbers as 12, 0.5 or 1e-3, and a product as 2 * x"))
        }
    }
}

fn starts_name(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// A dot or a colon belongs to a name only when more of the name follows it.
fn name_length(text: &str) -> usize {
    let ends_name = |&(at, c): &(usize, char)| match c {
        '.' | ':' => !text[at + 1..].starts_with(continues_name),
        _ => !continues_name(c),
    };
    text.char_indices().find(ends_name).map_or(text.len(), |(at, _)| at)
}
