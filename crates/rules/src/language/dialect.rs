//! MapLab's spellings, rewritten into the shared syntax.
//!
//! `if(a?b:c)` becomes `(if a then b else c)`, `|a|` becomes `abs(a)` and `[a;b]` becomes `[a, b]`.
//! What is in the shared syntax already passes through. Trees and errors get their places in the
//! text as it was written.

use mapwright_core::{KeyPath, Problem, slips};
use mapwright_expr::{Expr, Formula, MAX_DEPTH, MAX_LENGTH, Node, Span};

const KEYWORDS: [&str; 9] = ["if", "then", "else", "and", "or", "not", "in", "true", "false"];

/// Signs that word processors put in, and those of other languages.
const RESPELT: [(char, &str); 6] =
    [('×', "*"), ('−', "-"), ('≤', "<="), ('≥', ">="), ('≠', "!="), ('!', "not")];

/// Reads a setting that is a number or an expression.
pub fn parse_formula(formula: &Formula, key: &KeyPath) -> Result<Expr, Problem> {
    match formula {
        Formula::Text(text) => parse(text, 0..text.len(), key),
        Formula::Number(_) => formula.parse(key),
    }
}

/// Reads the expression in some bytes of the text at `key`.
pub fn parse(text: &str, span: Span, key: &KeyPath) -> Result<Expr, Problem> {
    if span.len() > MAX_LENGTH {
        return mapwright_expr::parse(&text[span], key);
    }
    let written = text[span.clone()].trim_end_matches(|c: char| c == ';' || c.is_whitespace());
    let text = &text[..span.start + written.len()];
    let mut rewriter = Rewriter { text, key, words: Vec::new(), groups: vec![Group::default()] };
    rewriter.read(span.start)?;
    let shared = Shared::join(rewriter.words);
    match mapwright_expr::parse(&shared.text, key) {
        Ok(mut expr) => {
            shared.restore_places(&mut expr);
            Ok(expr)
        }
        Err(problem) => Err(shared.restore_problem(problem, text)),
    }
}

/// The parts of `span` between separators that stand outside all brackets, without blanks
/// around them. A separator may follow the last part.
pub fn split(text: &str, span: Span, separator: char) -> Vec<Span> {
    let (mut parts, mut start, mut depth) = (Vec::new(), span.start, 0);
    for (offset, letter) in text[span.clone()].char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if letter == separator && depth == 0 => {
                parts.push(trim(text, start..span.start + offset));
                start = span.start + offset + letter.len_utf8();
            }
            _ => {}
        }
    }
    parts.extend(Some(trim(text, start..span.end)).filter(|last| !last.is_empty()));
    parts
}

/// A span without the blanks at its ends.
pub fn trim(text: &str, span: Span) -> Span {
    let start = span.end - text[span.clone()].trim_start().len();
    start..start + text[span].trim().len()
}

/// A word as it is compared: in lower case, without blanks, `_`, `-` or `;`.
pub fn plain(word: &str) -> String {
    let kept = word.chars().filter(|&c| !c.is_whitespace() && !"_-;".contains(c));
    kept.flat_map(char::to_lowercase).collect()
}

/// A token of the shared syntax, and what was written for it.
struct Word<'a> {
    shared: &'a str,
    written: Span,
    /// Whether a `?` made this the first word of a condition.
    opens_condition: bool,
}

/// The inside of a pair of brackets or bars, or the whole text.
#[derive(Default)]
struct Group {
    closer: Option<char>,
    opened: Span,
    /// The word `if`, where it stands before the bracket.
    keyword: Option<usize>,
    takes_commas: bool,
    /// The first word after the last separator.
    part: usize,
    /// Each `?` that has no `:` yet.
    questions: Vec<Span>,
    comma_between_digits: Option<Span>,
    /// A `;` or a comma and a space, beside which a bare comma is likely a decimal one.
    has_clear_separator: bool,
}

struct Rewriter<'a> {
    text: &'a str,
    key: &'a KeyPath,
    words: Vec<Word<'a>>,
    groups: Vec<Group>,
}

impl<'a> Rewriter<'a> {
    fn read(&mut self, mut at: usize) -> Result<(), Problem> {
        while let Some(letter) = self.text[at..].chars().next() {
            let rest = &self.text[at..];
            at = match letter {
                _ if letter.is_whitespace() => at + letter.len_utf8(),
                _ if letter == '#' || rest.starts_with("//") => {
                    at + rest.find('\n').unwrap_or(rest.len())
                }
                _ if is_in_word(letter) => self.word(at),
                _ => self.sign(letter, at)?,
            };
            if self.groups.len() > MAX_DEPTH {
                let (message, span) = (
                    format!("the expression is nested more than {MAX_DEPTH} deep"),
                    self.group().opened.clone(),
                );
                return Err(self.problem(span, message, "split it into named parts"));
            }
        }
        self.close(None, at..at)
    }

    fn word(&mut self, at: usize) -> usize {
        let rest = &self.text[at..];
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
        let ends = |&(at, c): &(usize, char)| match c {
            '+' | '-' => !(is_number && rest[..at].ends_with(['e', 'E'])),
            _ => !is_in_word(c),
        };
        let word = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
        let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
        self.push(keyword.unwrap_or(word), at..at + word.len())
    }

    /// Takes the sign at `at`, and says where it ends.
    fn sign(&mut self, letter: char, at: usize) -> Result<usize, Problem> {
        let span = at..at + letter.len_utf8();
        let after = self.text[span.end..].trim_start();
        let pair = at..self.text.len() - after.len() + 1;
        match (letter, after.chars().next()) {
            ('<', Some('=')) => return Ok(self.push("<=", pair)),
            ('>', Some('=')) => return Ok(self.push(">=", pair)),
            ('=', Some('=')) => return Ok(self.push("==", pair)),
            ('!', Some('=')) => return Ok(self.push("!=", pair)),
            ('&', Some('&')) => return Ok(self.push("and", pair)),
            ('|', _) if !self.follows_value() => self.open("abs(", '|', span.clone()),
            ('|', Some('|')) if self.group().closer != Some('|') => {
                return Ok(self.push("or", pair));
            }
            ('+', _) if !self.follows_value() => {}
            ('(', _) => self.open("(", ')', span.clone()),
            ('[', _) => self.open("[", ']', span.clone()),
            (')' | ']' | '|', _) => self.close(Some(letter), span.clone())?,
            ('?', _) => self.question(span.clone()),
            (':', _) => self.colon(span.clone())?,
            (',' | ';', _) => self.separator(letter, span.clone())?,
            _ => {
                let respelt = RESPELT.iter().find(|(sign, _)| *sign == letter);
                let shared = respelt.map_or(&self.text[span.clone()], |(_, shared)| shared);
                self.push(shared, span.clone());
            }
        }
        Ok(span.end)
    }

    fn open(&mut self, shared: &'a str, closer: char, opened: Span) {
        let after_if = closer == ')' && self.words.last().is_some_and(|word| word.shared == "if");
        let keyword = after_if.then(|| self.words.len() - 1);
        let takes_commas = closer == ']' || self.follows_value();
        self.push(shared, opened.clone());
        let (closer, part) = (Some(closer), self.words.len());
        self.groups.push(Group { closer, opened, keyword, takes_commas, part, ..Group::default() });
    }

    fn close(&mut self, closer: Option<char>, span: Span) -> Result<(), Problem> {
        let group = self.groups.pop().expect("only the end of the text closes the last group");
        let written = &self.text[span.clone()];
        match (group.closer, closer) {
            (None, Some(_)) => {
                let message = format!("this `{written}` closes nothing");
                return Err(self.problem(span, message, "remove it, or open it earlier"));
            }
            (Some(wanted), _) if closer != group.closer => {
                let message =
                    format!("this `{}` is never closed", &self.text[group.opened.clone()]);
                return Err(self.problem(group.opened, message, &format!("add a `{wanted}`")));
            }
            _ => {}
        }
        if let Some(question) = group.questions.last() {
            return Err(self.incomplete(question.clone(), "this `?` has no `:`"));
        }
        if let Some(keyword) = group.keyword.filter(|_| !self.text.contains("then")) {
            return Err(
                self.incomplete(self.words[keyword].written.clone(), "this `if` has no `?`")
            );
        }
        if let Some(comma) = group.comma_between_digits.filter(|_| group.has_clear_separator) {
            return Err(self.decimal_comma(comma));
        }
        if closer.is_some() {
            self.push(if closer == Some('|') { ")" } else { written }, span);
        }
        Ok(())
    }

    fn question(&mut self, span: Span) {
        let (first, keyword) = (self.group().part, self.group().keyword.take());
        keyword.into_iter().for_each(|keyword| self.words[keyword].shared = "");
        self.group().questions.push(span.clone());
        self.begin_part("then", span);
        self.words[first].opens_condition = true;
    }

    fn colon(&mut self, span: Span) -> Result<(), Problem> {
        if self.group().questions.pop().is_none() {
            return Err(self.incomplete(span, "this `:` has no `?`"));
        }
        self.begin_part("else", span);
        Ok(())
    }

    fn separator(&mut self, letter: char, span: Span) -> Result<(), Problem> {
        let between_digits = slips::is_comma_in_number(self.text, span.start);
        let is_spaced = letter == ';' || self.text[span.end..].starts_with(' ');
        let group = self.group();
        group.has_clear_separator |= is_spaced;
        if between_digits {
            group.comma_between_digits = Some(span.clone());
            if !group.takes_commas || !group.questions.is_empty() {
                return Err(self.decimal_comma(span));
            }
        }
        if self.group().keyword.is_some() {
            return Err(self.incomplete(span, &format!("an `if` takes no `{letter}`")));
        }
        self.begin_part(",", span);
        Ok(())
    }

    fn begin_part(&mut self, shared: &'a str, written: Span) {
        self.push(shared, written);
        self.group().part = self.words.len();
    }

    fn push(&mut self, shared: &'a str, written: Span) -> usize {
        let end = written.end;
        self.words.push(Word { shared, written, opens_condition: false });
        end
    }

    fn group(&mut self) -> &mut Group {
        self.groups.last_mut().expect("the whole text is a group")
    }

    fn follows_value(&self) -> bool {
        self.words.last().is_some_and(|word| match word.shared {
            ")" | "]" | "true" | "false" => true,
            other => other.ends_with(is_in_word) && !KEYWORDS.contains(&other),
        })
    }

    fn incomplete(&self, span: Span, message: &str) -> Problem {
        self.problem(span, message.to_owned(), "write `if(condition ? this : that)`")
    }

    fn decimal_comma(&self, span: Span) -> Problem {
        let help = "write a fraction with a decimal point, as in 0.5, and a list with `;`";
        self.problem(span, "a number cannot hold a comma".to_owned(), help)
    }

    fn problem(&self, span: Span, message: String, help: &str) -> Problem {
        Problem::new(self.key.clone(), message).span(span).help(help)
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '.'
}

/// A text in the shared syntax, and where each of its words begins.
struct Shared<'a> {
    text: String,
    words: Vec<(usize, Word<'a>)>,
}

impl<'a> Shared<'a> {
    fn join(words: Vec<Word<'a>>) -> Self {
        let mut text = String::new();
        let place = |word: Word<'a>| {
            let start = text.len();
            text.extend([if word.opens_condition { "if " } else { "" }, word.shared, " "]);
            (start, word)
        };
        let words = words.into_iter().map(place).collect();
        Self { text, words }
    }

    fn word_at(&self, offset: usize) -> &Word<'a> {
        &self.words[self.words.partition_point(|(start, _)| *start <= offset) - 1].1
    }

    fn written(&self, span: &Span) -> Span {
        self.word_at(span.start).written.start..self.word_at(span.end - 1).written.end
    }

    fn restore_places(&self, expr: &mut Expr) {
        expr.span = self.written(&expr.span);
        let children: Vec<&mut Expr> = match &mut expr.node {
            Node::Number(_) | Node::Truth(_) | Node::Text(_) | Node::Name(_) => Vec::new(),
            Node::List(items) => items.iter_mut().collect(),
            Node::Call(call) => {
                call.name_span = self.written(&call.name_span);
                call.arguments.iter_mut().collect()
            }
            Node::Unary(_, operand) => vec![operand],
            Node::Binary(_, left, right) => vec![left, right],
            Node::If(condition, then, otherwise) => vec![condition, then, otherwise],
        };
        children.into_iter().for_each(|child| self.restore_places(child));
    }

    fn restore_problem(&self, mut problem: Problem, text: &str) -> Problem {
        if let Some(span) = problem.span.take() {
            let word = self.word_at(span.start);
            if let Some(start) = problem.message.strip_suffix(&format!("`{}`", word.shared)) {
                problem.message = format!("{start}`{}`", &text[word.written.clone()]);
            }
            problem.span = Some(self.written(&span));
        }
        problem
    }
}
