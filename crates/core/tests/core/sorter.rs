//! The rules of Laundry Sorter and Drag Grades, and the two mixes of colours.

use ninefold_core::sorter::{GRADES, LAUNDRY, Mix, Shade, Sorter, SorterItem};
use ninefold_core::{Game, Params, Playthrough, Random, Status};

use crate::helpers::{assert_refused, open};

fn deal(game: &'static Game, options: &str, seed: &str) -> Playthrough {
    Playthrough::new(game, game.deal(&Params::parse(options), seed).unwrap().unwrap())
}

fn sorter(play: &Playthrough) -> &Sorter {
    play.current().of()
}

fn counts(play: &Playthrough) -> (usize, usize, usize) {
    (sorter(play).done(), sorter(play).correct(), sorter(play).incorrect())
}

#[test]
fn all_colours_fall_into_the_known_numbers() {
    let mut counts = [0_u64; 3];
    for [_, color @ ..] in (0..1_u32 << 24).map(u32::to_be_bytes) {
        counts[Shade::of(color) as usize] += 1;
    }
    assert_eq!(counts, [125_580, 2_054_360, 14_597_276]);
    for shade in Shade::ALL {
        let rounded = (counts[shade as usize] * 10_000 + (1 << 23)) >> 24;
        assert_eq!(Mix::Uniform.expected(shade) as u64, rounded);
    }
}

#[test]
fn the_thresholds_themselves_are_colors() {
    let shades = [[229, 0, 0], [230, 0, 0], [225, 225, 225], [226, 225, 225]].map(Shade::of);
    assert_eq!(shades, [Shade::Dark, Shade::Color, Shade::Color, Shade::White]);
    let bins = [60, 69, 70, 79, 80, 89, 90, 100].map(|score| SorterItem::Score(score).target());
    assert_eq!(bins, [3, 3, 2, 2, 1, 1, 0, 0]);
}

#[test]
fn each_mix_draws_its_expected_shares() {
    for mix in [Mix::Uniform, Mix::Balanced] {
        let (mut random, mut counts) = (Random::from_seed("shares"), [0_usize; 3]);
        for _ in 0..100_000 {
            counts[Shade::of(mix.draw(&mut random)) as usize] += 1;
        }
        for shade in Shade::ALL {
            let expected = mix.expected(shade) * 10;
            assert!(counts[shade as usize].abs_diff(expected) < 4 * expected.isqrt(), "{counts:?}");
        }
    }
}

#[test]
fn a_balanced_class_is_uniform_within_itself() {
    let mut random = Random::from_seed("within");
    let drawn = (0..60_000).map(|_| Mix::Balanced.draw(&mut random));
    let darks: Vec<_> = drawn.filter(|&color| Shade::of(color) == Shade::Dark).collect();
    // C(117, 3) = 260,130 of the 2,054,360 darks sum to less than 115.
    let deep = darks.iter().filter(|&&color| SorterItem::Swatch(color).value() < 115).count();
    assert!(deep.abs_diff(darks.len() * 260_130 / 2_054_360) < 200, "{deep} of {}", darks.len());
}

#[test]
fn a_swatch_comes_back_until_it_is_right() {
    let mut play = open(&LAUNDRY, "0,0,0/255,255,255");
    play.play("whites colors whites").unwrap();
    assert_eq!(counts(&play), (0, 0, 3));
    assert_eq!(sorter(&play).item(), Some(SorterItem::Swatch([0; 3])));
    assert!(play.play("out").is_err() && play.play("darks@1,1").is_err());
    play.play("darks whites").unwrap();
    assert_eq!((counts(&play), play.status()), ((2, 2, 3), Status::Won));
    assert_eq!((play.current().marks(), sorter(&play).mistakes().count()), (50, 1));
    assert!(play.play("darks").is_err());
}

#[test]
fn a_score_stays_where_it_fell() {
    let mut play = open(&GRADES, "95 72 88 60");
    play.play("A@10,20 b out@99,0 D").unwrap();
    let fell: Vec<_> = sorter(&play).placings().iter().map(|p| (p.target, p.spot)).collect();
    let expected = [(Some(0), Some((10, 20))), (Some(1), None), (None, Some((99, 0)))];
    assert_eq!(fell[..3], expected);
    assert_eq!((counts(&play), play.current().marks()), ((4, 2, 1), 50));
}

#[test]
fn undo_erases_no_mistake_from_a_round() {
    for (game, board, wrong, right) in [
        (&LAUNDRY, "0,0,0/9,9,9", "whites", "darks"),
        (&GRADES, "60/61/62", "A", "D"),
        (&GRADES, "60/61/62", "out", "D"),
    ] {
        let mut play = open(game, board);
        play.play(wrong).unwrap();
        play.play(right).unwrap();
        assert!(!play.restart() && play.undo() && !play.undo(), "{wrong}");
    }
    let mut endless = deal(&LAUNDRY, "", "s");
    endless.play("whites").unwrap();
    assert!(endless.undo());
}

#[test]
fn an_endless_save_stays_small_and_keeps_its_counts() {
    for game in [&LAUNDRY, &GRADES] {
        let mut play = deal(game, "", "long");
        for turn in 0..5000 {
            let word = sorter(&play).word(Some(turn % 3), Some((55, 66)));
            play.play(&word).unwrap();
        }
        let save = play.to_params();
        assert!(save.to_string().len() < 2000, "{save}");
        let loaded = Playthrough::from_params(&save).unwrap();
        assert_eq!((sorter(&loaded), loaded.moves()), (sorter(&play), 5000));
        assert_eq!(counts(&play).1 + counts(&play).2, 5000);
    }
}

#[test]
fn what_a_seed_deals_is_frozen() {
    let board = |game, options| deal(game, options, "week2").current().to_string();
    assert_eq!(board(&LAUNDRY, ""), "endless:4187369188");
    assert_eq!(board(&LAUNDRY, "round=4"), "0,0,0/214,87,102/231,247,214/86,22,177");
    assert_eq!(board(&LAUNDRY, "round=3&mix=uniform"), "0,0,0/188,226,131/137,14,86");
    assert_eq!(board(&GRADES, "round=6"), "69/89/62/92/61/68");
    assert_eq!(board(&LAUNDRY, "round=4"), board(&LAUNDRY, "round=4&mix=balanced"));
}

#[test]
fn a_bad_list_is_refused_with_its_place() {
    for (game, text, cause) in [
        (&LAUNDRY, "0,0,0/1,2,300", "“300” in item 2"),
        (&LAUNDRY, "0,0/1,2,3,4", "“0,0” isn't made of colours"),
        (&GRADES, "60 59", "“59” in item 2"),
        (&GRADES, &"60 ".repeat(101), "at most 100"),
        (&GRADES, "60/70\n80/90", "--lines"),
        (&GRADES, "endless:x", "a number"),
    ] {
        assert_refused(game, text, "", cause);
    }
    assert_eq!(open(&LAUNDRY, "rgb(1, 2, 3)\nrgb(4, 5, 6)").current().to_string(), "1,2,3/4,5,6");
}
