//! The small pictures of `art.txt`: each is a name, and a character for each pixel.

use mapwright_map::Color;

use crate::tiles::Sprite;

/// The side of every picture, in pixels.
pub(super) const SIDE: u32 = 16;
pub(super) const OUTLINE: Color = Color::hex(0x16131c);

/// A picture in the color of what it shows. One that there is none of is `dot`.
pub(super) fn picture(name: &str, tint: Color) -> Sprite {
    let lines = Vec::from_iter(include_str!("art.txt").lines().map(str::as_bytes));
    let find = |name: &str| lines.chunks(SIDE as usize + 2).find(|it| it[0] == name.as_bytes());
    let rows = &find(name).or_else(|| find("dot")).expect("the file has a dot")[1..];
    Sprite::of([SIDE; 2], |x, y| pixel(rows[y as usize][x as usize], tint))
}

fn pixel(symbol: u8, tint: Color) -> [u8; 4] {
    let Color([red, green, blue]) = match symbol {
        b'.' => return [0; 4],
        b'-' => return [0, 0, 0, 70],
        b'+' => return [255, 255, 255, 50],
        b'6' => tint.mix(Color::hex(0xfff8e8), 0.45),
        b'5' => tint,
        b'4' => tint.shade(0.78),
        b'3' => tint.shade(0.55),
        b'*' => Color::hex(0xf6f2e4),
        b'S' => Color::hex(0xbcbcc4),
        b's' => Color::hex(0x8d8d9a),
        b'z' => Color::hex(0x5c5b6a),
        b'k' => Color::hex(0x353340),
        b'W' => Color::hex(0xbd8a4e),
        b'w' => Color::hex(0x976334),
        b'v' => Color::hex(0x6b4226),
        b'y' => Color::hex(0xf4cd4c),
        b'f' => Color::hex(0xf0bf94),
        _ => OUTLINE,
    };
    [red, green, blue, u8::MAX]
}
