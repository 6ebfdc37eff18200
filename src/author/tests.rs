use super::*;
use crate::{Description, Error, Progress, UNWATCHED, naive, random::Random};
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

fn request(count: usize, par: Option<u64>) -> Request {
    Request { count, par, seed: 1 }
}

#[test]
fn facts_and_pars_match_breadth_first_search() {
    let mut random = Random::new(26);
    for round in 0..150 {
        let (states, width, height) = naive::pick(
            &mut random,
            &[(2, 3, 3), (2, 4, 2), (3, 2, 2), (3, 5, 1), (4, 2, 2), (6, 3, 1), (12, 2, 1)],
        );
        let rule = naive::random_puzzle(
            &mut random,
            states,
            width,
            height,
            (round % 2 == 0).then_some(1 + round / 2 % 4),
        )
        .rule;
        let (pars, analysis, worst) =
            (naive::pars(&rule), analyze(&rule).unwrap(), worst_case(&rule).unwrap());
        let of_par = |par: u64| {
            pars.iter().filter(move |entry| *entry.1 == par).map(|entry| entry.0.clone())
        };
        let most = *pars.values().max().unwrap();
        assert_eq!(
            worst.histogram,
            (0..=most).map(|par| of_par(par).count().into()).collect::<Vec<_>>(),
            "{rule:?}"
        );
        assert_eq!(pars[&worst.board.iter().collect::<Vec<_>>()], most);
        assert_eq!(
            analysis.solvable_one_in,
            ((states as usize).pow(rule.cells() as u32) / pars.len()).to_string()
        );
        assert_eq!(
            analysis.solutions,
            naive::solutions(&crate::Puzzle { rule: rule.clone(), board: worst.board })
                .len()
                .into()
        );
        for quiet in &analysis.quiet {
            assert_eq!(
                naive::sum(&naive::replay(&rule, (0..rule.cells()).map(|_| 0), quiet.iter())),
                0
            );
        }
        let made = |count, par| {
            generate(&rule, request(count, par), UNWATCHED)
                .map(|boards| boards.iter().map(|board| board.iter().collect()).collect())
        };
        assert_eq!(made(pars.len(), None), Ok(pars.keys().cloned().collect::<BTreeSet<Vec<u8>>>()));
        assert!(made(pars.len() + 1, None).is_err() && made(1, Some(most + 1)).is_err());
        let par = random.below(most as usize + 1) as u64;
        assert_eq!(made(of_par(par).count(), Some(par)), Ok(of_par(par).collect()));
        assert!(made(of_par(par).count() + 1, Some(par)).is_err());
    }
}

#[test]
fn boards_found_one_by_one_have_their_par() {
    let rule = naive::described("size = '20x1'").rule;
    for par in [0, 1, 7, 13] {
        for board in
            generate(&rule, request(if par == 0 { 1 } else { 20 }, Some(par)), UNWATCHED).unwrap()
        {
            assert_eq!(
                naive::row_answer(&board.iter().collect::<Vec<_>>(), false),
                format!("{par}\n")
            );
        }
    }
}

#[test]
fn impossible_requests_say_why() {
    for (toml, count, par, reason) in [
        ("size = '5x5'", 1, 16, "the worst case is 15"),
        ("size = '5x5'", 1, 99, "the worst case is 15"),
        ("size = '5x5'", 7351, 15, "no more than 7350"),
        ("size = '5x5'", 26, 1, "no more than 25"),
        ("size = '10x10'", 1, 101, "the worst case is 100"),
        ("size = '10x10'", 2, 100, "no more than 1 "),
        ("size = '19x19'", 1, 200, "at most 181"),
        ("size = '19x19'", 362, 1, "no more than 361"),
    ] {
        let error = generate(&naive::described(toml).rule, request(count, Some(par)), UNWATCHED)
            .unwrap_err()
            .to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_request_that_cannot_be_told_ends_with_the_hook() {
    let polls = AtomicU64::new(0);
    let hook = |_: &Progress| {
        if polls.fetch_add(1, Relaxed) < 500 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    assert_eq!(
        generate(&naive::described("size = '19x19'").rule, request(1, Some(180)), &hook),
        Err(Error::Stopped)
    );
}

#[test]
fn boards_without_a_par_are_uniform() {
    let (rule, mut tally) =
        (naive::described("size = '5x1'").rule, std::collections::HashMap::new());
    for seed in 0..3200 {
        *tally
            .entry(generate(&rule, Request { count: 1, par: None, seed }, UNWATCHED).unwrap())
            .or_insert(0) += 1;
    }
    assert!(
        tally.len() == 16 && tally.values().all(|count| (140..260).contains(count)),
        "{tally:?}"
    );
}

/// The values are from OEIS A159257 and A165738.
#[test]
fn nullities_match_the_published_ones() {
    let nullity = |side: usize, wrap: bool| {
        analyze(&naive::described(&format!("size = '{side}x{side}'; wrap = {wrap}")).rule)
            .unwrap()
            .nullity
    };
    for (side, expected) in [
        (1, 0),
        (4, 4),
        (5, 2),
        (19, 16),
        (65, 42),
        (123, 80),
        (128, 56),
        (1279, 1024),
        (24_999, 32),
        (25_000, 0),
    ] {
        assert_eq!(nullity(side, false), expected);
    }
    for (side, expected) in [(2, 0), (3, 4), (5, 8), (12, 16), (31, 40), (96, 128)] {
        assert_eq!(nullity(side, true), expected);
    }
}

#[test]
fn the_cube_and_the_icosahedron_are_wired_as_solids() {
    for (name, cells, own) in [("cube", 54, true), ("orbix", 12, false)] {
        let rule = Description::preset(name).rule().unwrap();
        let changes = |from: usize, to: usize| rule.steps(from).contains(&(to, 1));
        let triangles = naive::lists(cells, 3).filter(|at| {
            at.is_sorted_by(|a, b| a < b)
                && (0..3).all(|i| changes(at[i].into(), at[(i + 1) % 3].into()))
        });
        // Three cells meet at each corner of the cube, and at each face of the icosahedron.
        assert_eq!(triangles.count(), if own { 8 } else { 20 });
        assert!(
            (0..cells.into()).all(|cell| rule.steps(cell).len() == 5 && changes(cell, cell) == own)
                && rule.presses_cells()
        );
    }
}
