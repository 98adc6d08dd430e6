use std::process::{Command, Stdio};
use std::time::Duration;

use rusqlite::Connection;

use crate::user::User;

pub const DUNES: &str = r#"
kind = "world"
bottom = 0
top = 63
base = { solid = "sand", air = "air" }
blocks = { air = { class = "air" }, sand = {} }
noises.dunes = { wavelength = 9, dimensions = 3 }
parameters.density = "32 + 30 * noise.dunes(x, y, z) - y"
"#;

/// A user with `a.save`, which holds 16 chunks.
pub fn with_save() -> User {
    let user = User::new();
    user.write("dunes.toml", DUNES);
    user.ok("world create dunes.toml a.save --seed 3");
    user.ok("world pregen a.save --area 0,0,64,64");
    user
}

pub fn digest(user: &User, save: &str) -> String {
    user.ok(&format!("world verify {save} --json")).json()["digest"].to_string()
}

#[test]
fn a_save_is_one_file_that_needs_no_other() {
    let user = with_save();
    let map = |subject| {
        user.ok(&format!("generate {subject} --area 40,40,48,8 --blocks -o -")).json()["digest"]
            .clone()
    };
    let before = map("dunes.toml --seed 3");
    user.write("dunes.toml", "ruined");
    assert_eq!(map("a.save"), before);
    assert_eq!(user.ok("world info a.save --json").json()["chunks"], 16);
    assert_eq!(user.files(), ["a.save", "dunes.toml"]);
}

#[test]
fn the_recipe_can_be_written_out_edited_and_put_back() {
    let user = with_save();
    user.write("next.json", user.ok("world recipe a.save").out.replace("32 + 30", "50 + 3"));
    let before = digest(&user, "a.save");
    assert!(user.ok("world upgrade a.save next.json").out.contains("parameters.density"));
    assert_eq!(digest(&user, "a.save"), before);

    let ground = |x| {
        user.ok(&format!("generate a.save --area {x},0,16,16 -o -")).json()["layers"]["ground"]
            .clone()
    };
    let (stored, new) = (ground(0), ground(256));
    user.ok("world upgrade a.save next.json --apply");
    assert!(ground(0) == stored && ground(256) != new);
}

#[test]
fn an_upgrade_takes_packs_and_renames() {
    let user = with_save();
    user.write(
        "update/blocks.toml",
        "remove = ['blocks.sand']\nblocks.grit = {}\nbase.solid = 'grit'",
    );
    user.ok("world upgrade a.save --pack update --rename sand=grit --apply");
    let volume = &user.ok("generate a.save --area 0,0,4,4 --blocks -o -").json()["volume"];
    assert_eq!(volume["legend"][volume["runs"][0].as_u64().unwrap() as usize]["name"], "grit");
}

#[test]
fn killing_pregen_at_fifty_moments_gives_the_save_of_one_run() {
    let user = with_save();
    user.write("b.save", user.read("a.save"));
    let pregen = |save, width: u64| format!("world pregen {save} --area 0,0,{width},272");
    // The area grows with each round, so that every kill finds work under way on any machine.
    let (mut kills, mut width) = (0, 0);
    for round in 0.. {
        let stored = user.ok("world info a.save --json").json()["chunks"].as_u64().unwrap();
        width = width.max(stored / 17 * 16 + 1024);
        let mut command = Command::new(env!("CARGO_BIN_EXE_mapwright"));
        command
            .current_dir(user.path(""))
            .args(pregen("a.save", width).split(' '))
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        std::thread::sleep(Duration::from_micros(round * 48_271 % 90_001));
        child.kill().unwrap();
        kills += u32::from(!child.wait().unwrap().success());
        if kills == 50 {
            break;
        }
    }
    user.ok(&pregen("a.save", width));
    user.ok(&format!("{} --threads 1", pregen("b.save", width)));
    assert_eq!(digest(&user, "a.save"), digest(&user, "b.save"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_pregen_and_loses_nothing() {
    let user = with_save();
    let before = digest(&user, "a.save");
    // A limit on the size of files refuses a write as a full disk does.
    let script =
        "trap '' XFSZ; ulimit -f 400; exec \"$0\" world pregen a.save --area 0,0,2048,2048";
    let mut limited = Command::new("sh");
    let ended = limited
        .args(["-c", script, env!("CARGO_BIN_EXE_mapwright")])
        .current_dir(user.path(""))
        .output()
        .unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&ended.stderr)
            .contains("`a.save` cannot be written: the disk is full")
    );
    assert_eq!(digest(&user, "a.save"), before);
}

#[test]
fn a_damaged_chunk_is_named_and_left_as_it_is() {
    let user = with_save();
    let sql = |sql| Connection::open(user.path("a.save")).unwrap().execute(sql, []).unwrap();
    sql("UPDATE chunks SET edited = 1, data = substr(data, 1, 99) WHERE x = 2 AND z = 1");
    user.ok("world pregen a.save --area 0,0,80,64");
    let ended = user.run("world verify a.save");
    assert_eq!(ended.status, 1);
    assert!(
        ended.out.starts_with("the chunk 2, 1 of overworld is damaged\n20 chunks read"),
        "{}",
        ended.out
    );
    assert!(
        user.refused("generate a.save --area 0,0,64,64").contains("chunk at 2, 1 of overworld")
    );
    user.ok("generate a.save --area 0,0,32,64");
    sql("UPDATE chunks SET dimension = 'limbo' WHERE x = 2 AND z = 1");
    assert!(user.refused("world verify a.save").contains("chunks of `limbo`"));
}

#[test]
fn a_flipped_bit_in_the_recipe_is_found_before_any_chunk_is_made() {
    let user = with_save();
    let mut bytes = user.read("a.save");
    let at = bytes.windows(7).position(|window| window == b"32 + 30").unwrap();
    bytes[at] ^= 1;
    user.write("a.save", &bytes);
    for command in ["verify a.save", "pregen a.save --area 0,0,80,80", "recipe a.save"] {
        let said = user.refused(&format!("world {command}"));
        assert!(said.contains("its recipe does not match its checksum"), "{said}");
    }
    assert!(user.read("a.save") == bytes);
}

#[test]
fn a_chunk_whose_row_is_lost_or_changed_is_damaged_and_not_made_again() {
    for change in
        ["DELETE FROM chunks", "UPDATE chunks SET edited = 0", "UPDATE chunks SET recipe = 3"]
    {
        let user = with_save();
        let save = mapwright::Save::open(user.path("a.save")).unwrap();
        save.world().set_blocks([([32, 60, 16], "sand")]).unwrap();
        drop(save);
        let sql = format!("{change} WHERE x = 2 AND z = 1");
        Connection::open(user.path("a.save")).unwrap().execute(&sql, []).unwrap();
        user.ok("world pregen a.save --area 0,0,64,64");
        assert!(user.run("world verify a.save").out.contains("2, 1 of overworld is damaged"));
        assert!(user.refused("generate a.save --area 0,0,64,64").contains("chunk at 2, 1"));
    }
}

#[test]
fn looking_at_an_open_save_does_not_let_another_writer_in() {
    let user = with_save();
    let writer = mapwright::Save::open(user.path("a.save")).unwrap();
    writer.world().chunk(9, 9).unwrap();
    assert!(mapwright::Save::is_at(user.path("a.save")));
    drop(mapwright::Save::open_read_only(user.path("a.save")).unwrap());
    writer.backup(user.path("b.save")).unwrap();
    assert!(user.refused("world pregen a.save --area 0,0,200,200").contains("in use"));
    user.ok("world backup a.save c.save");
    let digests = ["a.save", "b.save", "c.save"].map(|name| digest(&user, name));
    assert!(digests[0] == digests[1] && digests[0] == digests[2]);
    assert!(user.refused("world backup a.save c.save").contains("c.save"));
    assert!(user.refused("world repair a.save").contains("in use"));
}

#[test]
fn other_files_newer_saves_and_second_writers_are_refused_untouched() {
    let user = with_save();
    user.write("newer.save", user.read("a.save"));
    user.write("cut.save", &user.read("a.save")[..9000]);
    user.write("empty.save", "");
    Connection::open(user.path("newer.save"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    Connection::open(user.path("other.db"))
        .unwrap()
        .execute("CREATE TABLE notes (text)", [])
        .unwrap();
    let cases = [
        ("dunes.toml", "is not a Mapwright save"),
        ("other.db", "is not a Mapwright save"),
        ("empty.save", "is not a Mapwright save"),
        ("cut.save", "is damaged"),
        ("newer.save", "has save format 99"),
    ];
    for (name, cause) in cases {
        let before = user.read(name);
        let said = user.refused(&format!("world pregen {name} --area 0,0,200,200"));
        assert!(said.contains(cause) && user.read(name) == before, "{name}: {said}");
        assert!(
            user.refused(&format!("world create overworld {name} --seed 1"))
                .contains("exists already")
        );
        assert!(user.read(name) == before, "{name}");
    }
    let _writer = mapwright::Save::open(user.path("a.save")).unwrap();
    assert!(
        user.refused("world pregen a.save --area 0,0,200,200")
            .contains("in use by another program")
    );
}
