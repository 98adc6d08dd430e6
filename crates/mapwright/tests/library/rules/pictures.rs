//! Pictures from above and in 3D.

use mapwright::Export;

use super::make;

fn svg(text: &str, view: &str) -> String {
    let files = make(text, 1).map.export("map.svg", &Export::new().view(view).pixels(10)).unwrap();
    String::from_utf8(files[0].bytes.clone()).unwrap()
}

fn height(svg: &str) -> f64 {
    svg.split("height=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

#[test]
fn every_type_is_drawn_in_both_views_with_its_starts() {
    let boards = ["SqrMap", "HexMap", "GlobeMap", "SiteMap", "SiteMap\nDimensions: 9x9x4"];
    for board in boards {
        let text =
            format!("MapType: {board}\nStates: a=0 #123456; b=1 #abcdef\nConnect: a\nPlayers: 4");
        let (top, raised) = (svg(&text, "map"), svg(&text, "3d"));
        assert!(
            top != raised && top.contains(">3</text>") && raised.contains("</text>"),
            "{board}"
        );
        assert!(
            board.contains("9x9") || top.contains("#123456") && top.contains("#abcdef"),
            "{board}"
        );
    }
}

#[test]
fn in_3d_the_state_is_the_height() {
    let tower = |state: u32, view| {
        height(&svg(&format!("Dimensions: 3x3\nFirstState: {state}\nProcAlgorithm: 0"), view))
    };
    assert_eq!(tower(1, "map"), tower(5, "map"));
    assert!(tower(1, "3d") < tower(3, "3d") && tower(3, "3d") < tower(5, "3d"));
}
