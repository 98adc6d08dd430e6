use png::{BitDepth, ColorType};

use super::*;

#[test]
fn a_named_file_travels_once_inside_the_resolved_recipe() {
    let files: [(&str, &[u8]); 3] = [
        ("a.toml", b"extends = 'base/b.toml'"),
        ("base/b.toml", b"kind = 'garden'\nplan = 'plan.png'"),
        ("base/plan.png", b"pixels"),
    ];
    let recipe = resolve(&files, &[]).unwrap();
    assert!(!recipe.to_string().contains("plan.png"));
    assert_eq!(recipe["files"].as_object().unwrap().len(), 1);
    assert_eq!(settings_of_map::<Garden>(&recipe).unwrap().plan.unwrap().bytes(), b"pixels");
    assert_eq!(resolve(&[("r.json", recipe.to_string().as_bytes())], &[]).unwrap(), recipe);

    let damaged = recipe.to_string().replace("cGl4ZWxz", "cGl4ZWxh");
    let error = resolve(&[("r.json", damaged.as_bytes())], &[]).unwrap_err();
    assert_eq!(error.message(), "this embedded file does not match its digest");
}

fn png(color: ColorType, depth: BitDepth, samples: &[u8]) -> Image {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(vec![255, 255, 255, 85, 85, 85]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    File::new(&file).image().unwrap()
}

#[test]
fn every_kind_of_png_gives_the_same_grey() {
    let images = [
        png(ColorType::Grayscale, BitDepth::Eight, &[85, 255]),
        png(ColorType::Grayscale, BitDepth::Two, &[0b0111_0000]),
        png(ColorType::Grayscale, BitDepth::Sixteen, &[85, 85, 255, 255]),
        png(ColorType::GrayscaleAlpha, BitDepth::Eight, &[85, 255, 255, 255]),
        png(ColorType::Rgb, BitDepth::Eight, &[85, 85, 85, 255, 255, 255]),
        png(ColorType::Rgba, BitDepth::Eight, &[85, 85, 85, 255, 255, 255, 255, 255]),
        png(ColorType::Indexed, BitDepth::Eight, &[1, 0]),
    ];
    for image in images {
        assert_eq!([image.grey(0, 0), image.grey(1, 0), image.grey(9, 9)], [1.0 / 3.0, 1.0, 1.0]);
    }
}

#[test]
fn sixteen_bits_keep_their_depth_and_other_files_are_refused() {
    assert_eq!(
        png(ColorType::Grayscale, BitDepth::Sixteen, &[0, 1, 0, 0]).grey(0, 0),
        1.0 / 65535.0
    );
    assert!(File::new(b"GIF89a and so on").image().unwrap_err().contains("not a readable PNG"));
}
