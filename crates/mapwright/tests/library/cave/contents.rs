//! The start, the exit, spawns and set pieces.

use super::*;

const VAULT: &str = r#"
remove = ['pieces']
[pieces.vault]
count = 3
rotate = true
min_distance = 25
max_distance = 70
legend.c = { marker = 'chest', data = { gold = 9 } }
legend.'~' = { tile = 'lava' }
drawing = """
#######
#c.#~~#
#.....+
##+####
"""
"#;

const TILED_PIECE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="plan" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="plan.png" width="32" height="16"/>
  <tile id="0" type="wall"/>
 </tileset>
 <layer id="1" name="Ground" width="5" height="5">
  <data encoding="csv">0,0,0,0,0, 1,1,1,1,1, 1,2,2,2,1, 1,2,2,2,1, 1,1,2,1,1</data>
 </layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="entrance" x="32" y="64" width="16" height="16"/>
  <object id="2" name="exit" x="20" y="40">
   <properties><property name="locked" type="bool" value="true"/></properties><point/>
  </object>
 </objectgroup>
</map>"#;

#[test]
fn fixed_ends_are_joined_even_from_the_corners() {
    for walker in [1, 3] {
        let map = cave(&format!("start = [1, 1]\nexit = [94, 94]\nwalker_width = {walker}"), 1);
        assert_eq!(
            (cells_of(&map, "start"), cells_of(&map, "exit")),
            (vec![SIDE + 1], vec![94 * SIDE + 94])
        );
        assert!(reached(&map, SIDE + 1, flags(&map, "walkable")).contains(&(94 * SIDE + 94)));
    }
}

#[test]
fn monsters_grow_stronger_away_from_the_start() {
    let map = cave("spawns.monster.density = 0.1", 4);
    let steps_at = |level: f64| {
        let monsters = map.markers().filter(|marker| marker.fields.number("level") == Some(level));
        let steps: Vec<_> = monsters.map(|marker| marker.fields.number("steps").unwrap()).collect();
        assert!(steps.len() > 20, "level {level}");
        steps.iter().sum::<f64>() / steps.len() as f64
    };
    assert!([1.0, 2.0, 3.0, 4.0, 5.0].map(steps_at).is_sorted());
}

#[test]
fn a_spawn_table_follows_biome_and_depth() {
    let lines = "[spawns.critter]\ncount = 300\ndata.tame = true\n\
                 table.frog = { biomes = ['swamp', 'forest', 'stone'], data.hops = 2 }\n\
                 table.bat = { depth = [0.5, 1] }";
    let map = cave(lines, 2);
    let critters =
        |name| map.markers().filter(move |marker| marker.fields.text("name") == Some(name));
    assert!(critters("frog").count() > 20 && critters("bat").count() > 20);
    assert_eq!(critters("frog").count() + critters("bat").count(), 300);
    for frog in critters("frog") {
        assert!(["swamp", "forest", "stone"].contains(&name_at(&map, "biome", frog.cell)));
        assert_eq!(frog.fields.table("data").unwrap().to_json(), r#"{"hops":2,"tame":true}"#);
    }
    assert!(
        critters("bat")
            .all(|bat| bat.fields.number("steps").unwrap() >= metric(&map, "exit_steps") / 2.0)
    );
}

#[test]
fn a_piece_survives_smoothing_and_each_entrance_leads_to_the_start() {
    for seed in 0..10 {
        let map = cave(&format!("smoothing.passes = 8\n{VAULT}"), seed);
        let (open, walkable) = (flags(&map, "open"), flags(&map, "walkable"));
        assert_eq!(cells_of(&map, "chest").len(), 3);
        for piece in map.markers().filter(|marker| marker.kind == "piece") {
            let [origin, size] = ["origin", "size"].map(|key| piece.fields.numbers(key).unwrap());
            let (corner, width) =
                (origin[1] as usize * SIDE + origin[0] as usize, size[0] as usize);
            let cells: Vec<_> = (0..28).map(|at| corner + at / width * SIDE + at % width).collect();
            let count = |flags: &[bool]| cells.iter().filter(|&&cell| flags[cell]).count();
            assert_eq!((count(&open), count(&walkable)), (11, 9));

            let mut outside = walkable.clone();
            cells.iter().for_each(|&cell| outside[cell] = false);
            let around = reached(&map, cells_of(&map, "start")[0], outside);
            let is_door = |&&cell: &&usize| {
                walkable[cell] && map.neighbours(cell).any(|next| around.contains(&next))
            };
            assert_eq!(cells.iter().filter(is_door).count(), 2, "seed {seed}");
        }
    }
}

#[test]
fn a_piece_from_tiled_is_the_piece_from_text_and_may_hold_the_exit() {
    let text = "\u{feff}#####\r\n#X..#\r\n#...#\r\n##+##\r\n";
    let files = MemoryFiles::new().with("rooms/lair.tmx", TILED_PIECE).with("rooms/lair.txt", text);
    let make = |lines: &str| generate(&load(files.clone(), lines).unwrap(), 3).unwrap();
    let drawn = make("pieces.lair.file = 'rooms/lair.tmx'");
    let typed = make(
        "[pieces.lair]\nfile = 'rooms/lair.txt'\nlegend.X = { marker = 'exit', data.locked = true }",
    );
    assert_eq!(drawn.digest(), typed.digest());
    let exit = drawn.markers().find(|marker| marker.kind == "exit").unwrap();
    assert_eq!(exit.fields.text("piece"), Some("lair"));
    assert_eq!(generate(&drawn.recipe().unwrap(), 3).unwrap().digest(), drawn.digest());
}

#[test]
fn a_piece_from_tiled_may_be_json_with_turned_tiles_and_templates() {
    let json = r#"{"orientation": "orthogonal", "width": 5, "height": 4, "tilewidth": 8, "tileheight": 8,
      "tilesets": [{"firstgid": 3, "source": "plan.tsj"}],
      "layers": [
        {"name": "Ground", "data": [3,3,3,3,2147483651, 3,4,4,4,3, 3,4,4,4,3, 3,3,5,3,3]},
        {"name": "Walls", "visible": false, "data": [4,4,4,4,4, 4,4,4,4,4, 4,4,4,4,4, 4,4,4,4,4]},
        {"layers": [{"objects": [{"id": 1, "template": "door.tx", "x": 8, "y": 16,
          "properties": [{"name": "locked", "type": "bool", "value": true}]}]}]}]}"#;
    let tileset = r#"{"tiles": [{"id": 0, "type": "wall"}, {"id": 2, "class": "entrance"}]}"#;
    let template = r##"<template><tileset firstgid="1" source="plan.tsj"/><object type="exit" gid="1" width="8" height="8"><properties>
      <property name="locked" type="bool" value="false"/>
      <property name="tint" type="color" value="#80FF8000"/>
      <property name="sign">Keep&#10;out</property>
      <property name="lock" type="class"><properties><property name="pins" type="int" value="5"/></properties></property>
      <property name="odds" type="list"><item type="float" value="0.1"/></property>
    </properties></object></template>"##;
    let files = MemoryFiles::new()
        .with("rooms/lair.tmj", json)
        .with("rooms/plan.tsj", tileset)
        .with("rooms/door.tx", template);
    let make = |lines: &str| generate(&load(files.clone(), lines).unwrap(), 3).unwrap().digest();
    let typed = r######"[pieces.lair]
        drawing = "#####\n#X..#\n#...#\n##+##"
        legend.X.marker = "exit"
        legend.X.data = { locked = true, tint = "#ff8000", sign = "Keep\nout", lock.pins = 5, odds = [0.1] }"######;
    assert_eq!(make("pieces.lair.file = 'rooms/lair.tmj'"), make(typed));
}

#[test]
fn a_tiled_piece_that_cannot_be_read_is_refused_with_its_cause() {
    for (old, new, cause) in [
        (", 1,1,2,1,1<", "<", "in the layer \"Ground\": it has 20 cells, and the map 25"),
        ("value=\"true\"", "value=\"yes\"", "the property `locked` is \"yes\", which is no `bool`"),
        ("x=\"20\"", "x=\"200\"", "the object 2 lies outside the map"),
    ] {
        let files = MemoryFiles::new().with("lair.tmx", TILED_PIECE.replace(old, new));
        let error = load(files, "pieces.lair.file = 'lair.tmx'").unwrap_err();
        assert_eq!(error.message(), format!("cannot read `lair.tmx`: {cause}"));
    }
}

#[test]
fn a_drawing_that_cannot_work_is_refused_with_its_cell() {
    for (drawing, walker, message) in [
        (r"###\n#.#\n###", 1, "has no entrance"),
        (r"#####\n+.#.#\n#####", 1, "column 3, row 1 (from 0) has no way to an entrance"),
        (r"###\n#+#\n###", 1, "column 1, row 1 (from 0) is an entrance with no way out"),
        (r"####\n+..#\n#..#\n####", 2, "no way out for a walker of width 2"),
        (r"###\n+q#\n###", 1, "has 'q', which stands for nothing"),
    ] {
        let error =
            refusal(&format!("walker_width = {walker}\npieces.odd.drawing = \"{drawing}\""));
        assert!(error.contains(message), "{error}");
    }
    let files = MemoryFiles::new().with("cut.tmx", &TILED_PIECE[..400]);
    assert!(
        load(files, "pieces.odd.file = 'cut.tmx'")
            .unwrap_err()
            .message()
            .contains("cannot read `cut.tmx`")
    );
}
