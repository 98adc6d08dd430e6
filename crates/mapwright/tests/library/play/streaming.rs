//! Streams, as a game that keeps their meshes sees them.

use std::collections::BTreeMap;

use mapwright::{ChunkId, ChunkView, Stream, StreamUpdate, Streaming, World};

use super::{put, workshop, workshop_recipe};

#[derive(Default)]
struct Game(BTreeMap<ChunkId, ChunkView>);

fn holds(id: ChunkId, [x, z]: [i32; 2]) -> bool {
    [x, z].map(|it| it.div_euclid(16 * id.scale as i32)) == id.position
}

impl Game {
    fn apply(&mut self, update: StreamUpdate) -> Vec<ChunkId> {
        assert!(update.failed.is_empty(), "{:?}", update.failed);
        update.hide.iter().for_each(|id| drop(self.0.remove(id)));
        let shown = Vec::from_iter(update.show.iter().map(|view| view.id));
        self.0.extend(update.show.into_iter().map(|view| (view.id, view)));
        for &id in &shown {
            assert!(
                self.0
                    .keys()
                    .all(|&it| it == id || !(holds(it, id.origin()) || holds(id, it.origin()))),
                "{id:?} overlaps"
            );
        }
        shown
    }

    fn settle(&mut self, stream: &Stream) -> Vec<ChunkId> {
        let shown =
            Vec::from_iter(std::iter::from_fn(|| stream.wait()).flat_map(|it| self.apply(it)));
        assert!(stream.is_settled());
        shown
    }

    fn scale_at(&self, column: [i32; 2]) -> Option<u32> {
        self.0.keys().find(|&&id| holds(id, column)).map(|id| id.scale)
    }
}

fn hills() -> World {
    let sets =
        ["noises.hills.wavelength=60", "parameters.density='16 + 14 * noise.hills(x, z) - y'"];
    World::new(&workshop_recipe(&sets).unwrap(), 1).unwrap()
}

#[test]
fn chunks_come_nearest_first_and_grow_coarser_out_to_the_distance() {
    let (stream, mut game) = (
        hills().stream(&Streaming::new().radius(3).distance(5500).threads(1)).unwrap(),
        Game::default(),
    );
    assert!(stream.wait().is_none());
    stream.set_viewers(&[[8, 8]]).unwrap();
    let away = |id: ChunkId| {
        let [x, z] =
            id.position.map(|it| 0.clamp(it * id.scale as i32, (it + 1) * id.scale as i32 - 1));
        x * x + z * z
    };
    assert!(game.settle(&stream).into_iter().map(away).is_sorted());
    let scales = Vec::from_iter((0..5500).step_by(16).map(|x| game.scale_at([x, 0]).unwrap()));
    assert!(scales.is_sorted() && scales[3] == 1 && scales.last() == Some(&64));
    assert_eq!(game.scale_at([7000, 0]), None);
}

#[test]
fn a_flight_never_leaves_a_hole_and_ends_as_a_fresh_start_would() {
    let streaming = Streaming::new().radius(2).distance(1200).threads(3).meshes(false);
    let (stream, mut game) = (hills().stream(&streaming).unwrap(), Game::default());
    stream.set_viewers(&[[0, 0]]).unwrap();
    game.settle(&stream);
    for x in (0..600).step_by(7).chain([-400, 500]) {
        stream.set_viewers(&[[x, x / 3]]).unwrap();
        for update in std::iter::from_fn(|| stream.wait()).take(if x % 5 == 0 { 60 } else { 3 }) {
            game.apply(update);
            assert!((-400..600).step_by(40).all(|x| game.scale_at([x, 50]).is_some()));
        }
    }
    game.settle(&stream);
    let (fresh, mut other) = (hills().stream(&streaming).unwrap(), Game::default());
    fresh.set_viewers(&[[500, 166]]).unwrap();
    other.settle(&fresh);
    for id in other.0.keys() {
        assert!(
            game.scale_at(id.origin()).is_some_and(|it| it <= id.scale && 2 * it >= id.scale),
            "{id:?}"
        );
    }
    stream.set_viewers(&[]).unwrap();
    game.settle(&stream);
    assert!(game.0.is_empty() && stream.bytes() == 0);
}

#[test]
fn work_for_a_place_that_was_left_is_dropped() {
    let (save, _, _folder) = workshop();
    let (stream, mut game) = (
        save.world().stream(&Streaming::new().radius(20).distance(0).meshes(false)).unwrap(),
        Game::default(),
    );
    stream.set_viewers(&[[0, 0]]).unwrap();
    game.apply(stream.wait().unwrap());
    stream.set_viewers(&[]).unwrap();
    game.settle(&stream);
    assert!(game.0.is_empty() && save.summary().unwrap().chunks() < 40);
}

#[test]
fn each_viewer_gets_its_own_chunks_and_the_memory_goes_to_the_nearest() {
    let (stream, mut game) =
        (hills().stream(&Streaming::new().radius(12).megabytes(16)).unwrap(), Game::default());
    stream.set_viewers(&[[0, 0], [90_000, -50]]).unwrap();
    while let Some(update) = stream.wait() {
        game.apply(update);
        assert!(game.0.values().map(|view| view.mesh.bytes()).sum::<usize>() <= 12 << 20);
    }
    assert!(stream.bytes() > 11 << 20);
    assert_eq!(
        [[32, 0], [90_000, -80], [900, 0]].map(|it| game.scale_at(it)),
        [Some(1), Some(1), None]
    );
}

#[test]
fn an_edit_shows_in_the_chunks_that_it_changes_and_no_others() {
    let (save, _, _folder) = workshop();
    let (stream, mut game) =
        (save.world().stream(&Streaming::new().radius(3).distance(200)).unwrap(), Game::default());
    stream.set_viewers(&[[8, 8]]).unwrap();
    game.settle(&stream);
    put(save.world(), [([14, 4, 8], "candle")]);
    let update = stream.wait().unwrap();
    assert_eq!(
        Vec::from_iter(update.show.iter().map(|it| it.id.position)),
        [[0, 0], [0, -1], [0, 1], [1, 0], [1, 1]]
    );
    assert_eq!(update.show[3].light.as_ref().unwrap().block(0, 4, 8), Some(7));
    assert!(game.settle(&stream).is_empty());

    put(save.world(), [([101, 4, 1], "brick"), ([101, 5, 1], "brick")]);
    assert_eq!(Vec::from_iter(game.settle(&stream).iter().map(|it| it.scale)), [2]);
    save.close().unwrap();
    stream.set_viewers(&[[900, 0]]).unwrap();
    let failed =
        std::iter::from_fn(|| stream.wait()).find_map(|update| update.failed.into_iter().next());
    assert!(failed.unwrap().1.message().ends_with("is closed"));
}

#[test]
fn edits_from_another_thread_are_never_missed() {
    let (save, _, _folder) = workshop();
    let (stream, mut game) = (
        save.world().stream(&Streaming::new().radius(2).distance(0).threads(3)).unwrap(),
        Game::default(),
    );
    std::thread::scope(|scope| {
        let digger = scope.spawn(|| {
            (0..400)
                .for_each(|it| put(save.world(), [([it % 40 - 12, 4 + it / 40, it % 7], "ember")]))
        });
        for step in (0..).take_while(|_| !digger.is_finished()) {
            stream.set_viewers(&[[step % 5 * 16, 0]]).unwrap();
            stream.wait().map(|update| game.apply(update));
        }
    });
    game.settle(&stream);
    assert!(game.0.len() >= 13);
    for (id, view) in &game.0 {
        assert!(
            view.mesh == save.world().view(id.position[0], id.position[1], 1).unwrap().mesh,
            "{id:?}"
        );
    }
}

#[test]
fn settings_and_viewers_beyond_the_limits_are_refused() {
    let refused = |streaming| hills().stream(&streaming).unwrap_err().message().to_owned();
    assert!(refused(Streaming::new().radius(65)).contains("`radius`"));
    assert!(refused(Streaming::new().megabytes(1)).contains("`megabytes`"));
    let stream = hills().stream(&Streaming::new().radius(1).distance(64)).unwrap();
    assert!(stream.set_viewers(&[[i32::MAX, 0]]).is_err());
    stream.set_viewers(&[[2_000_000_000, -2_000_000_000]]).unwrap();
    assert!(!Game::default().settle(&stream).is_empty());
}
