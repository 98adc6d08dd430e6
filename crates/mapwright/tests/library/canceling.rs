//! Jobs are canceled from their own callbacks, so that no test depends on the time.

use std::sync::{Arc, Mutex};

use mapwright::{
    CancelToken, Error, ErrorKind, Export, Options, Query, Recipe, check_seeds, check_with,
    generate, generate_with, search, sheet,
};

const PRESETS: [&str; 4] = ["continents", "caves", "spire", "arena"];

fn preset(name: &str) -> Recipe {
    Recipe::parse(&format!("extends = '{name}'")).unwrap()
}

fn is_canceled<T>(outcome: Result<T, Error>) -> bool {
    outcome.is_err_and(|error| error.kind() == ErrorKind::Canceled)
}

/// Options that are canceled once so many stages have ended, and the stages that have.
fn canceled_after(count: usize) -> (Options, Arc<Mutex<Vec<String>>>) {
    let (token, stages) = (CancelToken::new(), Arc::new(Mutex::new(Vec::new())));
    let (options, ended) = (Options::new().cancel(&token), stages.clone());
    let options = options.on_stage(move |name, _| {
        let mut ended = ended.lock().unwrap();
        ended.push(name.to_owned());
        if ended.len() == count {
            token.cancel();
        }
    });
    (options, stages)
}

#[test]
fn no_stage_runs_after_the_one_that_was_canceled_and_the_recipe_is_none_the_worse() {
    for name in PRESETS {
        let (options, all) = canceled_after(usize::MAX);
        let usual = generate_with(&preset(name), 1, &options).unwrap().digest();
        let (recipe, all) = (preset(name), all.lock().unwrap());
        for count in 1..=all.len() {
            let (options, ended) = canceled_after(count);
            assert!(is_canceled(generate_with(&recipe, 1, &options)), "{name} {count}");
            assert_eq!(*ended.lock().unwrap(), all[..count], "{name}");
        }
        assert_eq!(generate(&recipe, 1).unwrap().digest(), usual, "{name}");
    }
}

#[test]
fn a_recipe_that_fails_is_not_tried_again_and_still_names_its_cause_afterwards() {
    for (text, count) in [
        ("extends = 'continents'\nattempts = 3\nrichness.capital.score = [9, 10]", 8),
        ("extends = 'spire'\ntypes.elite.min_count = 500", 1),
    ] {
        let cause = generate(&Recipe::parse(text).unwrap(), 1).unwrap_err();
        assert_eq!(cause.kind(), ErrorKind::Unkept, "{cause}");
        let (recipe, (options, ended)) = (Recipe::parse(text).unwrap(), canceled_after(count));
        assert!(is_canceled(generate_with(&recipe, 1, &options)), "{text}");
        assert_eq!(ended.lock().unwrap().len(), count);
        assert_eq!(generate(&recipe, 1).unwrap_err().message(), cause.message());
    }
}

#[test]
fn the_progress_of_every_kind_rises_to_its_total() {
    for name in PRESETS {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let heard = reports.clone();
        let options = Options::new()
            .on_progress(move |done, total| heard.lock().unwrap().push((done, total)));
        generate_with(&preset(name), 1, &options).unwrap();
        let reports = reports.lock().unwrap();
        let &(done, total) = reports.last().unwrap();
        assert!(reports.len() > 1 && done == total, "{name}: {reports:?}");
        assert!(reports.is_sorted_by(|one, next| one.0 < next.0 && one.1 == next.1), "{reports:?}");
    }
}

#[test]
fn a_job_on_many_seeds_tries_no_further_seed() {
    type Job = fn(&Recipe, &Options) -> bool;
    let jobs: [Job; 3] = [
        |recipe, options| is_canceled(check_seeds(recipe, 0..1000, options)),
        |recipe, options| is_canceled(search(recipe, 0..1000, &Query::new(), options)),
        |recipe, options| is_canceled(sheet(recipe, 0..20, options, &Export::new())),
    ];
    for job in jobs {
        let (token, tried) = (CancelToken::new(), Arc::new(Mutex::new(0)));
        let (options, heard) = (Options::new().threads(1).cancel(&token), tried.clone());
        let options = options.on_progress(move |done, _| {
            *heard.lock().unwrap() = done;
            if done == 3 {
                token.cancel();
            }
        });
        assert!(job(&preset("arena"), &options));
        assert_eq!(*tried.lock().unwrap(), 3);
    }
}

#[test]
fn a_canceled_check_picture_or_export_gives_nothing() {
    let token = CancelToken::new();
    token.cancel();
    let export = Export::new().cancel(&token);
    for name in PRESETS {
        let map = generate(&preset(name), 1).unwrap();
        assert!(is_canceled(check_with(&map, &Options::new().cancel(&token))), "{name}");
        assert!(is_canceled(map.picture(&export)), "{name}");
        assert!(is_canceled(map.preview(80, 40, &export)), "{name}");
        for format in map.formats() {
            assert!(is_canceled(map.export("map", &export.clone().format(format))), "{format:?}");
        }
    }
}
