//! An error as the user reads it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use mapwright_core::{KeyPath, Step};

use crate::Place;

/// What is wrong, where it is written, and what to do. It displays with the line underlined.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    message: String,
    key: KeyPath,
    place: Option<Place>,
    help: Option<String>,
}

impl Diagnostic {
    /// A message that has no place yet.
    pub fn new(message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Parts { message, key: KeyPath::default(), place: None, help: None }))
    }

    /// Gives it a place, unless it has one: the innermost is the most exact.
    #[must_use]
    pub fn at(mut self, place: &Place) -> Self {
        if self.0.place.is_none() && !place.source.name.is_empty() {
            self.0.place = Some(place.clone());
        }
        self
    }

    /// Adds advice.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Notes that the value at fault lies under one more key or index.
    #[must_use]
    pub fn under(mut self, step: impl Into<Step>) -> Self {
        self.0.key.0.insert(0, step.into());
        self
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The key of the value at fault; empty for a fault of syntax.
    pub fn key(&self) -> &KeyPath {
        &self.0.key
    }

    /// Where it is written.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What to do about it.
    pub fn advice(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The place, the message and the advice in one line, as a warning shows them.
    pub fn in_one_line(&self) -> String {
        let place = self.place().map(|place| {
            let (line, column) = place.line_and_column();
            format!("{}:{line}:{column}: ", place.source.name)
        });
        let advice = self.advice().map(|help| format!("; {help}"));
        [place.unwrap_or_default(), self.0.message.clone(), advice.unwrap_or_default()].concat()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Parts { message, key, place, help } = &*self.0;
        let within = (!key.0.is_empty()).then(|| format!("in `{key}`"));
        let mut group = Group::with_title(Level::ERROR.no_name().primary_title(message));
        if let Some(Place { source, span }) = place {
            let first_line = source.text[span.clone()].lines().next().unwrap_or_default();
            let mark = AnnotationKind::Primary.span(span.start..span.start + first_line.len());
            let mark = mark.label(within.filter(|_| key.0.len() > 1));
            group =
                group.element(Snippet::source(&source.text).path(&source.name).annotation(mark));
        } else if let Some(within) = within.filter(|_| !message.contains(&format!("`{key}`"))) {
            group = group.element(Level::NOTE.message(within));
        }
        let group = group.elements(help.iter().map(|help| Level::HELP.message(help)));
        f.write_str(Renderer::plain().render(&[group]).trim_end())
    }
}

impl std::error::Error for Diagnostic {}
