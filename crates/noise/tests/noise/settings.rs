//! Reading and checking a noise's table.

use mapwright_core::key;
use mapwright_noise::NoiseSettings;

use crate::every_kind;

#[test]
fn every_kind_is_valid_and_survives_being_written() {
    for kind in every_kind() {
        assert_eq!(kind.validate(&key!["noises", "hills"]), Ok(()));
        assert_eq!(toml::from_str(&toml::to_string(&kind).unwrap()), Ok(kind));
    }
}

#[test]
fn a_seed_cannot_be_set() {
    let error = toml::from_str::<NoiseSettings>("seed = 3").unwrap_err();
    assert!(error.message().contains("unknown field `seed`"), "{error}");
}

#[test]
fn a_bad_setting_is_named_with_its_cause() {
    for (table, key, cause) in [
        ("dimensions = 1", "dimensions", "out of range"),
        ("algorithm = 'perlin'\ndimensions = 4", "dimensions", "no 4D form"),
        ("wavelength = 0", "wavelength", "out of range"),
        ("wavelength = nan", "wavelength", "out of range"),
        ("octaves = 0", "octaves", "out of range"),
        ("octaves = 17", "octaves", "out of range"),
        ("octaves = 9\nlacunarity = 16", "octaves", "octave 5 has a wavelength below"),
        ("lacunarity = 0.5", "lacunarity", "out of range"),
        ("gain = inf", "gain", "out of range"),
        ("amplitudes = [1, 1]", "amplitudes", "`octaves` is 1"),
        ("octaves = 2\namplitudes = [1, -1]", "amplitudes[1]", "out of range"),
        ("octaves = 2\ngain = 0\namplitudes = [0, 1]", "amplitudes", "strength of 0"),
        ("algorithm = 'cellular'\njitter = 2", "jitter", "out of range"),
        ("jitter = 0.5", "jitter", "only cellular"),
        ("measure = 'difference'", "measure", "only cellular"),
    ] {
        let settings: NoiseSettings = toml::from_str(table).unwrap();
        let problem = settings.validate(&key!["noises", "hills"]).expect_err(table);
        assert_eq!(problem.key.to_string(), format!("noises.hills.{key}"));
        assert!(problem.message.contains(cause) && problem.help.is_some(), "{problem}");
    }
}
