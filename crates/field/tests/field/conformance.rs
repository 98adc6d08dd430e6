//! Every evaluator, at every vector level, against the reference.

use mapwright_core::{Rng, Stream, key};
use mapwright_field::{Access, Columns, Field, Fields, Interval, Level, SLAB};

use crate::{compile, sources};

/// One of each operation; `A`, `B` and `C` stand for operands.
const FORMS: [&str; 39] = [
    "-A",
    "A + B",
    "A - B",
    "A * B",
    "A / B",
    "A % B",
    "A ^ B",
    "A ^ 3",
    "abs(A)",
    "sqrt(A)",
    "square(A)",
    "floor(A)",
    "ceil(A)",
    "round(A)",
    "exp(A)",
    "ln(A)",
    "sin(A)",
    "cos(A)",
    "min(A, B)",
    "max(A, B, C)",
    "half_negative(A)",
    "squeeze(A)",
    "clamp(A, B, C)",
    "lerp(A, B, C)",
    "smoothstep(A, B, C)",
    "gradient(A, -3, 9, B, C)",
    "distance(A, B, C)",
    "range_choice(A, -1, 2, B, C)",
    "if A < B or not A != C then B else C",
    "if A >= B and C in [0, 1] then 1 else A",
    "spline(A, [[-2, B, 0.5], [0, 1], [1, 3], [2, 4], [6, C, -2]])",
    "interpolate(A, 4, 8)",
    "interpolate(A, 3)",
    "warp(A, B, C, 5)",
    "warp(A, B, C, B, 2.5)",
    "at_y(A, B)",
    "A + noise.solid(x, y / 2, z)",
    "A * noise.four(x, y, z, 3)",
    "A - image.ramp(x / 3, y)",
];

const LEAVES: [&str; 9] =
    ["x", "y", "z", "y / 7", "0", "1.5", "-2", "noise.flat(x, z)", "noise.solid(x, y, z) * 4"];

const AWKWARD: [f64; 11] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 1e300, 5e-324];

fn fill(form: &str, [a, b, c]: [String; 3]) -> String {
    form.replace('A', &format!("({a})"))
        .replace('B', &format!("({b})"))
        .replace('C', &format!("({c})"))
}

fn random_expression(rng: &mut Rng, depth: u32) -> String {
    if depth == 0 || rng.chance(0.15) {
        return rng.pick(&LEAVES).unwrap().to_string();
    }
    let form = rng.pick(&FORMS).unwrap();
    fill(form, [(); 3].map(|()| random_expression(rng, depth - 1)))
}

/// All NaNs count as one: no operation can tell them apart.
fn bits(values: &[f64]) -> Vec<u64> {
    values.iter().map(|value| if value.is_nan() { u64::MAX } else { value.to_bits() }).collect()
}

/// Sifting leaves the wanted places at which sampling finds that the field is not 0.
fn assert_sifts(text: &str, columns: &mut Columns, field: Field, bottom: i32) {
    let places = SLAB * columns.count();
    let wanted = [u64::MAX, 0, 0x5555_5555_5555_5555, u64::MAX, u64::MAX, 1, u64::MAX];
    let mut words = Vec::from_iter(wanted.iter().flat_map(|&word| vec![word; places.div_ceil(64)]));
    columns.sift(field, bottom, &mut words);
    let ys = Vec::from_iter((bottom..).take(wanted.len() * SLAB).map(f64::from));
    for (at, &value) in columns.sample(field, &ys).iter().enumerate() {
        let (slab, bit) = (at / places, at % places);
        let found = words[slab * places.div_ceil(64) + bit / 64] >> (bit % 64) & 1;
        assert_eq!(found, wanted[slab] >> (bit % 64) & u64::from(value != 0.0), "sifted: {text}");
    }
}

/// Returns how many of the bounds said anything.
fn assert_conforms(text: &str, xs: &[f64], ys: &[f64], zs: &[f64]) -> usize {
    let (fields, field) = compile(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    let layer = |y| zs.iter().flat_map(move |&z| xs.iter().map(move |&x| [x, y, z]));
    let points = Vec::from_iter(ys.iter().flat_map(|&y| layer(y)));
    let expected = Vec::from_iter(points.iter().map(|&point| fields.at(field, point)));
    let (program, width) = (fields.program([field]), xs.len() * zs.len());
    for level in Level::available() {
        let mut columns = program.columns(level, xs, zs);
        assert_eq!(bits(columns.sample(field, ys)), bits(&expected), "grid, {level}: {text}");
        assert_eq!(
            bits(&program.points(level, field, &points)),
            bits(&expected),
            "points, {level}: {text}"
        );
        let mut words = vec![0; expected.len().div_ceil(64)];
        columns.sample_truth(field, ys, &mut words);
        let truth = |at: usize| words[at / 64] >> (at % 64) & 1 == 1;
        assert!(
            (0..expected.len()).all(|at| truth(at) == (expected[at] != 0.0)),
            "bits, {level}: {text}"
        );
        let own = Vec::from_iter((0..width).map(|column| ys[column % ys.len()]));
        let each =
            Vec::from_iter((0..width).map(|column| expected[column % ys.len() * width + column]));
        assert_eq!(bits(columns.sample_each(field, &own)), bits(&each), "each, {level}: {text}");
        assert_eq!(
            bits(columns.sample(field, &ys[..1])),
            bits(&expected[..width]),
            "again, {level}: {text}"
        );
    }
    let mut columns = program.columns(Level::best(), xs, zs);
    for bottom in [-13, ys[0].clamp(-1e6, 1e6) as i32] {
        assert_sifts(text, &mut columns, field, bottom);
    }
    let slabs = (0..ys.len()).flat_map(|first| (first..ys.len()).map(move |last| (first, last)));
    let informative = slabs.filter(|&(first, last)| {
        let span = Interval::around(&ys[first..=last]);
        let bounds = columns.bounds(field, span.low, span.high);
        for &value in &expected[first * width..(last + 1) * width] {
            assert!(bounds.contains(value), "{bounds:?} lacks {value} for y in {span:?}: {text}");
        }
        bounds != Interval::ANY
    });
    informative.count()
}

#[test]
fn every_operation_agrees_on_nan_zeros_and_infinities() {
    for form in FORMS {
        for operands in [["x", "z", "y"], ["y", "x", "z"]] {
            assert_conforms(&fill(form, operands.map(String::from)), &AWKWARD, &AWKWARD, &AWKWARD);
        }
    }
}

#[test]
fn random_expressions_agree_near_and_far() {
    let (mut rng, mut informative) = (Stream::new(1).rng(), 0);
    let ys = [-9.0, -1.0, 0.0, 3.0, 8.0, 21.0];
    for round in 0..400 {
        let origin = [-3.0, 1e9, -1e9][round % 3];
        let xs = Vec::from_iter((0..7).map(|step| origin + f64::from(step)));
        informative +=
            assert_conforms(&random_expression(&mut rng, 3), &xs, &ys, &[-1.0, 0.0, 33.0]);
    }
    assert!(informative > 400 * 21 / 2, "most bounds are finite: {informative}");
}

#[test]
fn a_program_takes_up_the_flat_work_of_another() {
    let (mut rng, mut handed_on) = (Stream::new(2).rng(), 0);
    let (xs, ys, zs) = ([-3.0, 0.0, 5.0], [-9.0, 0.0, 21.0], [1.0, 33.0]);
    for _ in 0..200 {
        let [first, other] = [(); 2].map(|()| random_expression(&mut rng, 3));
        let mut sources = sources();
        for (name, text) in [("first", first), ("second", format!("first * y + ({other})"))] {
            sources.define(name, &text.as_str().into(), key![name], Access::Parameter).unwrap();
        }
        let fields = Fields::compile(sources).unwrap();
        let [first, second] = ["first", "second"].map(|name| fields.get(name).unwrap());
        let shared = fields.shared(&[first], &[second]);
        let earlier = fields.program(shared.iter().copied().chain([second]));
        let mut columns = earlier.columns(Level::best(), &xs, &zs);
        let values = shared.iter().flat_map(|&field| columns.sample(field, &[0.0]).to_vec());
        let (values, later) = (Vec::from_iter(values), fields.program_given(&[second], &shared));
        let mut taken_up = later.columns_given(Level::best(), &xs, &zs, &values);
        assert_eq!(bits(taken_up.sample(second, &ys)), bits(columns.sample(second, &ys)));
        handed_on += shared.len();
    }
    assert!(handed_on > 100, "{handed_on}");
}

#[test]
fn bounds_settle_the_slabs_far_from_a_surface() {
    for text in [
        "64 + 9 * noise.flat(x, z) - y + 4 * interpolate(noise.solid(x, y, z), 4, 8)",
        "interpolate(64 + 9 * noise.flat(x, z) - y + 4 * noise.solid(x, y, z), 4, 8)",
    ] {
        let (fields, density) = compile(text).unwrap();
        let program = fields.program([density]);
        let mut columns = program.columns(Level::best(), &[0.0, 5.0], &[1.0, 9.0]);
        assert!(columns.bounds(density, -64.0, 48.0).low > 0.0);
        assert!(columns.bounds(density, 80.0, 319.0).high < 0.0);
    }
}

#[test]
fn grids_that_share_a_wide_cell_agree_in_any_order() {
    let (fields, field) = compile("interpolate(noise.flat(x, z), 32) + y").unwrap();
    let (program, mut rng) = (fields.program([field]), Stream::new(3).rng());
    for _ in 0..3000 {
        let [xs, zs] = [(); 2].map(|()| {
            let first = f64::from(rng.range(-30..=30) * 16);
            [first, first + 5.0][..rng.range(1..=2) as usize].to_vec()
        });
        let expected = zs.iter().flat_map(|&z| xs.iter().map(move |&x| [x, 2.0, z]));
        let expected = Vec::from_iter(expected.map(|point| fields.at(field, point)));
        assert_eq!(program.columns(Level::best(), &xs, &zs).sample(field, &[2.0]), expected);
    }
}

#[test]
fn smoothstep_and_gradient_have_the_bits_of_their_formulas() {
    let share = "min(max((x - y) / (z - y), 0), 1)";
    for (function, formula) in [
        ("smoothstep(y, z, x)", format!("min(square({share}) * ({share} * -2 + 3), 1)")),
        ("gradient(x, y, z, 0.3, 7)", format!("0.3 + (7 - 0.3) * {share}")),
    ] {
        let [function, formula] = [function, &formula].map(|text| compile(text).unwrap());
        let values = Vec::from_iter(AWKWARD.into_iter().chain([0.1, 0.7, 0.9999999999]));
        for &x in &values {
            for (&y, &z) in values.iter().flat_map(|y| values.iter().map(move |z| (y, z))) {
                let [own, plain] = [&function, &formula].map(|it| it.0.at(it.1, [x, y, z]));
                assert_eq!(bits(&[own]), bits(&[plain]), "{x} {y} {z}");
            }
        }
    }
}
