//! `unflip rows`, as a whole process.

use crate::harness::{Bench, Random, UNFLIP};

pub fn run(bench: &Bench) {
    let this = std::env::current_exe().unwrap();
    let case = |name: &str,
                rows: usize,
                cards: std::ops::RangeInclusive<usize>,
                end: &str,
                options: &[&str],
                piped: bool| {
        let name = format!("rows: {name}");
        if !bench.wants(&name) {
            return;
        }
        let (mut random, mut text) = (Random::new(1), Vec::new());
        for _ in 0..bench.size(rows, rows.div_ceil(200)) {
            let count = cards.start() + random.below(cards.end() - cards.start() + 1);
            random.digits(bench.size(count, count.min(1 << 20)), &mut text);
            text.extend(end.bytes());
        }
        let file = bench.file(text);
        let (times, ours) =
            bench.process(UNFLIP, &[&["rows"], options].concat(), Some(&file), piped);
        let (peer, flag) = if options.contains(&"bfs") {
            ("a search a row", "--per-row-search")
        } else {
            ("per card", "--per-card")
        };
        let (theirs, expected) = bench.process(&this, &[flag], Some(&file), piped);
        assert!(
            ours.lines().map(|line| line.split(' ').next()).eq(expected.lines().map(Some)),
            "{name}"
        );
        let by_size = || ("wc -l", bench.process("wc", &["-l"], Some(&file), piped).0);
        bench.report(
            &name,
            &times,
            Some(if *cards.start() > 10_000 { by_size() } else { (peer, theirs) }),
        );
    };
    case("two short rows", 2, 2..=3, "\n", &[], false);
    case("5,000,000 of 20 cards", 5_000_000, 20..=20, "\n", &[], false);
    case("5,000,000 of 20 cards, CR LF", 5_000_000, 20..=20, "\r\n", &[], false);
    case("5,000,000 of 20 cards, padded", 5_000_000, 20..=20, " \n", &[], false);
    case("5,000,000 of 20 cards, piped", 5_000_000, 20..=20, "\n", &[], true);
    case("5,000,000 of 20 cards, --flips", 5_000_000, 20..=20, "\n", &["--flips"], false);
    case("5,000,000 of 1 to 20 cards", 5_000_000, 1..=20, "\n", &[], false);
    case("400 of 20 cards, bfs", 400, 20..=20, "\n", &["--method", "bfs"], false);
    for (rows, cards, size) in
        [(1_000_000, 100, "100"), (10_000, 10_000, "10,000"), (100, 1_000_000, "1,000,000")]
    {
        case(&format!("100 MB of {size} cards"), rows, cards..=cards, "\n", &[], false);
        case(
            &format!("100 MB of {size} cards, --flips"),
            rows,
            cards..=cards,
            "\n",
            &["--flips"],
            false,
        );
        case(&format!("100 MB of {size} cards, piped"), rows, cards..=cards, "\n", &[], true);
    }
    case("one of 1,000,000,000 cards", 1, 1_000_000_000..=1_000_000_000, "\n", &[], false);
    case("one of 1,000,000,000 cards, piped", 1, 1_000_000_000..=1_000_000_000, "\n", &[], true);
}
