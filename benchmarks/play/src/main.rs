//! What a game does with the `overworld`: light, meshes, the far view, flying and editing.

mod meshes;
mod streams;

use mapwright::{Recipe, World};

/// The first chunks of four places that lie far apart.
const PLACES: [[i32; 2]; 4] = [[-190, -250], [-130, 50], [0, -100], [60, 120]];

/// With empty caches.
fn overworld() -> World {
    World::new(&Recipe::preset("overworld").expect("the preset loads"), 7).expect("a world")
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("cubes", meshes::plain_cubes),
        ("chunk", meshes::parts_of_a_chunk),
        ("distance", streams::far_view),
        ("flight", streams::flight),
        ("edits", streams::edits),
    ];
    let wanted = Vec::from_iter(std::env::args().skip(1));
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            part();
        }
    }
}
