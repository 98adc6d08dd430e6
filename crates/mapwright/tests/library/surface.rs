//! What the public types convert from, and where they may be used.

#[test]
fn a_seed_comes_from_text_or_an_integer() {
    use mapwright::Seed;
    let seed = Seed::from("7");
    let texts: [Seed; 3] = [7.to_string().into(), (&7.to_string()).into(), (&seed).into()];
    let signed: [Seed; 3] = [7_i32.into(), 7_i64.into(), 7_i128.into()];
    let unsigned: [Seed; 3] = [7_u32.into(), 7_u64.into(), 7_usize.into()];
    assert!([texts, signed, unsigned].as_flattened().iter().all(|other| *other == seed));
}

/// Handles can be shared between threads.
const _: () = {
    use mapwright::*;
    const fn shared<T: Send + Sync>() {}
    shared::<(Recipe, Loader, Map, World, Chunk, Save, Fog, Options, Error)>();
    shared::<(HexMap, CaveMap, RuleMap, WorldMap, Routes)>();
};
