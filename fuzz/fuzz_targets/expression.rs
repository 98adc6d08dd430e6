//! An expression compiles or is refused, and all three evaluators agree on it.
#![no_main]

use mapwright_core::key;
use mapwright_field::{Access, Fields, Level, Sources};

const XS: [f64; 2] = [-3.0, 40.0];
const Y: f64 = 5.0;
const Z: f64 = 17.0;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut sources = Sources::default();
    let defined = sources.define("it", &text.into(), key!["it"], Access::Derived);
    let Ok(fields) = defined.and_then(|()| Fields::compile(sources)) else { return };
    let field = fields.get("it").expect("it was defined");
    let program = fields.program([field]);
    let mut columns = program.columns(Level::best(), &XS, &[Z]);
    let bounds = columns.bounds(field, Y - 4.0, Y + 4.0);
    for (x, &fast) in XS.into_iter().zip(columns.sample(field, &[Y])) {
        let plain = fields.at(field, [x, Y, Z]);
        assert!(plain == fast || (plain.is_nan() && fast.is_nan()), "{plain} and {fast}");
        assert!(!(plain < bounds.low || plain > bounds.high), "{plain} is outside {bounds:?}");
    }
});
