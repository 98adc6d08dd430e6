//! Luanti's v7 generator, with biomes, caves, dungeons, ores and plants, on one thread,
//! stored in SQLite.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::process::Cost;

/// From Debian's `minetest-server`. Its launcher would add a system-wide configuration.
const SERVER: &str = "/usr/lib/minetest/minetestserver";

/// Luanti makes cubes of 80 nodes a side, one of which begins at -32. These are 8 x 5 x 8 of them.
const FIRST: [i32; 3] = [-32, -112, -32];
const SIZE: [i32; 3] = [640, 400, 640];

/// Blocks a CPU second.
pub fn speed(with_light: bool) -> f64 {
    let home = TempDir::new().expect("a temporary folder");
    prepare(home.path(), if with_light { "light" } else { "nolight" }).expect("room for a world");
    let mut server = Command::new(SERVER);
    server.args(["--config", "server.conf", "--logfile", "", "--world"]);
    server.arg(home.path().join("world")).env_clear().env("HOME", home.path());
    let cost = Cost::of(server.current_dir(&home));
    assert!(home.path().join("world/filled").exists(), "Luanti stopped early");
    SIZE.map(f64::from).iter().product::<f64>() / cost.cpu_seconds
}

/// The server listens on the loopback address alone, and stops when the area is full.
fn prepare(home: &Path, light: &str) -> io::Result<()> {
    let port = std::net::UdpSocket::bind("127.0.0.1:0")?.local_addr()?.port();
    let settings = format!(
        "mg_name = v7
        mg_flags = biomes,caves,decorations,dungeons,ores,{light}
        fixed_map_seed = 42
        num_emerge_threads = 1
        bind_address = 127.0.0.1
        port = {port}
        enable_ipv6 = false
        server_announce = false\n"
    );
    let ([x, y, z], [width, height, depth]) = (FIRST, SIZE);
    let script = format!(
        "local first = vector.new({x}, {y}, {z})
        local last = first + vector.new({width} - 1, {height} - 1, {depth} - 1)
        local function stop_when_full(_, _, remaining)
            if remaining > 0 then return end
            minetest.safe_file_write(minetest.get_worldpath() .. '/filled', '')
            minetest.request_shutdown()
        end
        minetest.after(0, minetest.emerge_area, first, last, stop_when_full)"
    );
    fs::create_dir_all(home.join("world/worldmods/fill"))?;
    fs::write(home.join("world/worldmods/fill/init.lua"), script)?;
    fs::write(home.join("world/world.mt"), "backend = sqlite3\ngameid = minetest\n")?;
    fs::write(home.join("server.conf"), settings)
}
