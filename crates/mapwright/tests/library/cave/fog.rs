//! The fog of war.

use mapwright::Fog;

use super::*;

fn explored(lines: &str) -> (Map, Fog, usize) {
    let map = cave(&format!("start = [40, 40]\n{lines}"), 1);
    let (mut fog, start) = (Fog::new(&map).unwrap(), 40 * SIDE + 40);
    assert_eq!(fog.explored().count(), 0);
    fog.reveal(start);
    (map, fog, start)
}

#[test]
fn six_cells_around_the_player_stay_revealed() {
    let (_, mut fog, start) = explored("");
    assert!(
        fog.is_explored(start + 6)
            && !fog.is_explored(start + 7)
            && !fog.is_explored(start + 5 * SIDE + 5)
    );
    assert_eq!(fog.reveal(start + 1).len(), 13);
    assert_eq!(fog.reveal(start + 30).len(), 113);
    assert!(fog.is_explored(start - 6) && fog.reveal(usize::MAX).is_empty());
}

#[test]
fn the_edge_is_soft() {
    let (_, fog, start) = explored("");
    let light = [3, 4, 5, 6, 7].map(|step| fog.light(start + step));
    assert!(
        light.is_sorted_by(|near, far| near > far) && light[0] == 1.0 && light[4] == 0.0,
        "{light:?}"
    );
}

#[test]
fn line_of_sight_is_mutual_and_stops_at_rock() {
    let (map, fog, _) = explored("fog.sight = 'line'");
    let open = flags(&map, "open");
    let eyes: Vec<_> = (0..SIDE * SIDE).filter(|&cell| open[cell]).step_by(7).collect();
    for &eye in &eyes {
        let mut seen = fog.visible_from(eye).into_iter().filter(|&cell| open[cell]);
        assert!(seen.all(|cell| fog.visible_from(cell).contains(&eye)));
    }
    assert!(eyes.iter().any(|&eye| fog.visible_from(eye).len() < 70));
}

#[test]
fn a_saved_fog_returns_over_its_own_map_alone() {
    let (map, mut fog, _) = explored("");
    fog.reveal(0);
    assert_eq!(
        Fog::from_json(&Map::from_json(&map.to_json()).unwrap(), &fog.to_json()).unwrap(),
        fog
    );
    assert_eq!(Fog::from_json(&map, &fog.to_json().replace(']', ".0]")).unwrap(), fog);
    let other = cave("", 2);
    assert!(
        Fog::from_json(&other, &fog.to_json())
            .unwrap_err()
            .message()
            .contains("belongs to the map")
    );
    assert!(other.export("view.png", &Export::new().fog(&fog)).is_err());
    let damaged = fog.to_json().replace("\"runs\":[", "\"runs\":[4000000000,");
    assert!(Fog::from_json(&map, &damaged).unwrap_err().message().contains("must add up"));
}

#[test]
fn pictures_show_only_what_was_explored() {
    let (map, fog, start) = explored("");
    for view in ["map", "tiles", "minimap"] {
        let pixels =
            picture(&map, &Export::new().view(view).window(0, 0, 96, 96).pixels(3).fog(&fog));
        let is_lit = |cell: usize| {
            (0..9).any(|at| pixels[cell / SIDE * 3 + at / 3][cell % SIDE * 3 + at % 3] != [0; 3])
        };
        assert!((0..SIDE * SIDE).all(|cell| is_lit(cell) <= fog.is_explored(cell)), "{view}");
        assert!(is_lit(start) && is_lit(start + 4), "{view}");
    }
}
