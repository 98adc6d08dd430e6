//! GDScript has no exceptions. A call that fails logs its error, keeps it for
//! `Mapwright.get_last_error`, and returns null, `FAILED` or something empty.

use std::cell::RefCell;

use godot::global::Error as Status;
use godot::meta::error::{CallOutcome, ErrorToGodot};
use godot::prelude::*;
use mapwright::{Error, ErrorKind};

thread_local! {
    static LAST: RefCell<Option<Error>> = const { RefCell::new(None) };
}

pub struct Failure(Error);

pub type Outcome<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

pub fn last() -> Option<Error> {
    LAST.with_borrow(Clone::clone)
}

pub fn forget() {
    LAST.take();
}

fn note<T>(outcome: Outcome<T>) -> Option<T> {
    LAST.set(outcome.as_ref().err().map(|Failure(error)| error.clone()));
    // The game asked for a cancellation, so it is no fault to log.
    if let Err(Failure(error)) = &outcome
        && error.kind() != ErrorKind::Canceled
    {
        godot_error!("{error}");
    }
    outcome.ok()
}

impl<T: GodotClass> ErrorToGodot<Gd<T>> for Failure {
    type Mapped = Option<Gd<T>>;

    fn result_to_godot(outcome: Outcome<Gd<T>>) -> CallOutcome<Self::Mapped> {
        CallOutcome::Return(note(outcome))
    }
}

impl ErrorToGodot<()> for Failure {
    type Mapped = Status;

    fn result_to_godot(outcome: Outcome<()>) -> CallOutcome<Status> {
        CallOutcome::Return(note(outcome).map_or(Status::FAILED, |()| Status::OK))
    }
}

macro_rules! empty_on_failure {
    ($($type:ty),*) => {$(
        impl ErrorToGodot<$type> for Failure {
            type Mapped = $type;

            fn result_to_godot(outcome: Outcome<$type>) -> CallOutcome<$type> {
                CallOutcome::Return(note(outcome).unwrap_or_default())
            }
        }
    )*};
}

empty_on_failure!(Variant, VarDictionary, Array<VarDictionary>);
