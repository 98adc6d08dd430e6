//! libtcod splits a map into boxes. Rooms and corridors are left to its user, and dug here.

use std::ffi::{c_int, c_void};

/// `TCOD_bsp_t`, up to the last field that is read.
#[repr(C)]
struct Node {
    tree: [*mut c_void; 3],
    bounds: [c_int; 4],
}

/// libtcod's usual random generator.
const CMWC: c_int = 1;

#[link(name = "tcod")]
unsafe extern "C" {
    fn TCOD_random_new_from_seed(algorithm: c_int, seed: u32) -> *mut c_void;
    fn TCOD_random_delete(random: *mut c_void);
    fn TCOD_bsp_new_with_size(x: c_int, y: c_int, width: c_int, height: c_int) -> *mut Node;
    fn TCOD_bsp_split_recursive(
        node: *mut Node,
        random: *mut c_void,
        depth: c_int,
        least_width: c_int,
        least_height: c_int,
        most_wide: f32,
        most_high: f32,
    );
    fn TCOD_bsp_left(node: *mut Node) -> *mut Node;
    fn TCOD_bsp_right(node: *mut Node) -> *mut Node;
    fn TCOD_bsp_delete(node: *mut Node);
}

/// The open cells of about 30 rooms, each joined to its sibling.
pub fn rooms(width: i32, height: i32, seed: u32) -> Vec<bool> {
    let mut open = vec![false; (width * height) as usize];
    // SAFETY: the tree and the generator are used only between their making and their deleting.
    unsafe {
        let (random, root) =
            (TCOD_random_new_from_seed(CMWC, seed), TCOD_bsp_new_with_size(0, 0, width, height));
        TCOD_bsp_split_recursive(root, random, 5, 8, 8, 1.5, 1.5);
        dig(root, &mut |[left, top], [right, bottom]| {
            (top..=bottom).for_each(|y| {
                open[(y * width + left) as usize..=(y * width + right) as usize].fill(true)
            });
        });
        TCOD_bsp_delete(root);
        TCOD_random_delete(random);
    }
    open
}

/// Digs all under a node of a living tree, and returns a cell of that.
unsafe fn dig(node: *mut Node, fill: &mut impl FnMut([i32; 2], [i32; 2])) -> [i32; 2] {
    // SAFETY: a node has two children or none.
    unsafe {
        let [x, y, width, height] = (*node).bounds;
        if TCOD_bsp_left(node).is_null() {
            fill([x + 1, y + 1], [x + width - 2, y + height - 2]);
            return [x + width / 2, y + height / 2];
        }
        let ([x, y], [u, v]) = (dig(TCOD_bsp_left(node), fill), dig(TCOD_bsp_right(node), fill));
        fill([x.min(u), y], [x.max(u), y]);
        fill([u, y.min(v)], [u, y.max(v)]);
        [x, y]
    }
}
