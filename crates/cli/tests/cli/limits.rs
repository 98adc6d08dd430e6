//! Past each limit the refusal names it, and comes within a cap on memory and time.

use std::fs::File;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::user::User;

fn refuses(user: &User, cases: &[(&str, &str)]) {
    for (arguments, cause) in cases {
        let ended = user.run_capped(arguments);
        let said = String::from_iter(ended.err.chars().take(600));
        assert!(ended.status == 2 && said.contains(cause), "{arguments}: {}\n{said}", ended.status);
    }
}

#[test]
fn maps_that_are_too_large_are_refused() {
    let set = |preset: &str, settings: &str| {
        format!("generate {preset} --set {}", settings.replace(' ', " --set "))
    };
    refuses(
        &User::new(),
        &[
            (&set("continents", "width=513"), "512"),
            (&set("continents", "players=65"), "64"),
            (&set("caves", "width=100000"), "width"),
            (&set("arena", "width=65536 height=65536"), "16777216"),
            (&set("sites", "sites.count=50001"), "50000"),
            (&set("trail", "height=2001"), "2000"),
            (&set("overworld", "structures.village.pieces=1000000"), "pieces"),
            (&set("overworld", "structures.village.reach=1000000"), "reach"),
            (&set("overworld", "features.acacias.reach=1000000"), "reach"),
            ("generate overworld --area 0,0,100000,100000 --scale 1", "33554432"),
            ("generate overworld --area 0,0,4000,4000 --blocks", "536870912"),
            ("check trail --seeds 0..10000001", "10000000"),
        ],
    );
}

#[test]
fn files_that_are_too_large_or_too_deep_are_refused() {
    let user = User::new();
    File::create(user.path("huge.toml")).unwrap().set_len((256 << 20) + 1).unwrap();
    File::create(user.path("huge.json")).unwrap().set_len((2 << 30) + 1).unwrap();
    user.write("many.toml", format!("a = [{}]", "0,".repeat(1_000_000)));
    user.write("deep.toml", format!("a = {}{}", "[".repeat(70), "]".repeat(70)));
    user.write("deep.json", format!("{}1{}", "{\"a\":".repeat(70), "}".repeat(70)));
    user.write("deep.txt", format!("ProcAlgorithm: {}1", "(".repeat(5000)));
    user.write("long.txt", "Players: 0\n".repeat(90_000));
    user.write("endless.txt", "Dimensions: 64x64\nProcDirection: [random*2;0]");
    user.write("deep.tmx", format!("<map>{}", "<group>x/><!--</a>-->".repeat(50_000)));
    user.write("piece.toml", "extends = 'caves'\npieces.deep.file = 'deep.tmx'");
    refuses(
        &user,
        &[
            ("generate huge.toml", "256 MiB"),
            ("check huge.json", "2048 MiB"),
            ("generate many.toml", "more than 1000000 values"),
            ("generate deep.toml", "more than 64 deep"),
            ("generate deep.json", "more than 64 deep"),
            ("generate deep.txt", "more than 128 deep"),
            ("generate long.txt", "more than 6000 settings"),
            ("generate endless.txt --seed 1", "steps"),
            ("check deep.tmx", "more than 64 deep"),
            ("generate piece.toml", "more than 64 deep"),
        ],
    );
}

#[test]
fn small_files_that_unpack_to_too_much_are_refused() {
    let user = User::new();
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    std::iter::repeat_n(vec![b' '; 1 << 20], 257).for_each(|part| packer.write_all(&part).unwrap());
    user.write("blank.sav.gz", packer.finish().unwrap());
    user.write("values.sav", format!("[a]\nb={}1", "1,".repeat(4_000_000)));
    let mut tower = user.ok("generate superflat --seed 1 --area 0,0,4,4 --blocks -o -").json();
    tower["volume"]["size"] = json!([4, 1 << 25, 4]);
    tower["volume"]["runs"] = json!([0, 1 << 29]);
    user.write("tower.json", tower.to_string());
    refuses(
        &user,
        &[
            ("check blank.sav.gz", "more than 256 MiB"),
            ("check values.sav", "more than 4000000 values"),
            ("convert tower.json -o tower.glb", "more than 4096 blocks high"),
        ],
    );
}
