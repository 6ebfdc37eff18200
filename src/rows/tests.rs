use super::*;
use crate::{naive, random::Random, simd::on_each_level};

fn answers(
    rows: &mut Rows,
    pieces: impl IntoIterator<Item = impl AsRef<[u8]>>,
) -> (String, Option<String>) {
    let mut out = Vec::new();
    let fed = pieces.into_iter().try_for_each(|piece| rows.feed(piece.as_ref(), &mut out));
    let error = fed.and_then(|()| rows.finish(&mut out)).err().map(|error| error.to_string());
    (String::from_utf8(out).unwrap(), error)
}

#[test]
fn both_methods_agree_on_every_row_of_up_to_twenty_cards() {
    let mut total = 0;
    for cards in 1..=20 {
        let row =
            |mask: u32| (0..cards).map(move |card| b'0' + (mask >> card & 1) as u8).chain([b'\n']);
        let text: Vec<u8> = (0..1 << cards).flat_map(row).collect();
        let chase = answers(&mut Rows::new(Method::Chase, cards <= 14), [&text]);
        assert!(
            chase == answers(&mut Rows::new(Method::Bfs, cards <= 14), [&text]),
            "{cards} cards"
        );
        total += chase.0.lines().count();
    }
    assert_eq!(total, 2_097_150);
}

#[test]
fn the_chase_matches_the_reference_across_words_blocks_and_pieces() {
    on_each_level(|| {
        let mut random = Random::new(5);
        for round in 0..48 {
            let (flips, longest) =
                (round % 2 == 0, [2, 20, 70, 200, 3000, 3 * BLOCK][round / 2 % 6]);
            let (mut text, mut expected) = (Vec::new(), String::new());
            while text.len() < 3 * BLOCK {
                let row: Vec<u8> =
                    (0..=random.below(longest)).map(|_| b'0' + random.below(2) as u8).collect();
                expected += &naive::row_answer(&row, flips);
                text.extend(row);
                text.extend(
                    naive::pick(
                        &mut random,
                        &["\n", "\r\n", "\r", "\n\n", " \n"][..1 + round / 12 * 4 / 3],
                    )
                    .bytes(),
                );
            }
            let piece = naive::pick(&mut random, &[1, 7, 64, 1000, BLOCK + 1, usize::MAX]);
            assert!(
                answers(&mut Rows::new(Method::Chase, flips), text.chunks(piece))
                    == (expected, None),
                "round {round}"
            );
        }
    });
}

#[test]
fn typed_rows_read_the_same_wherever_they_are_cut() {
    for (text, expected, error) in [
        ("01 011\n0 1 1\n0,1,1\n", "NO\n1\n1\n1\n", None),
        ("1 011\n011 1\n0 1 011", "1\n1\n1\n1\n0\n1\n1\n", None),
        ("\u{feff}０１\r\n\r\n\u{a0}011\u{3000}\r0\t1;1", "NO\n1\n1\n", None),
        ("011\r\n\r\n01\r\n0112\n1\n", "1\nNO\n", Some("line 4, column 4: `2` is not a card")),
        ("011\r1\r０é1\n", "1\n1\n", Some("line 3, column 2: `é`")),
        (",111\r111\u{a0}\t0", "1\n1\n0\n", None),
        ("1\n\x1b", "1\n", Some("line 2, column 1: `\\u{1b}`")),
    ] {
        let bytes = text.as_bytes();
        let halves = (0..=bytes.len()).map(|cut| vec![&bytes[..cut], &bytes[cut..]]);
        let cuts = halves.chain((1..6).map(|piece| bytes.chunks(piece).collect()));
        for (cut, method) in cuts.flat_map(|cut| [(cut.clone(), Method::Chase), (cut, Method::Bfs)])
        {
            let (out, message) = answers(&mut Rows::new(method, false), &cut);
            assert_eq!(out, expected, "{text:?} cut as {cut:?}");
            assert_eq!(
                message.as_deref().map(|message| &message[..error.unwrap().len()]),
                error,
                "{text:?} cut as {cut:?}"
            );
        }
    }
}

#[test]
fn the_search_takes_twenty_four_cards_and_points_longer_rows_to_the_chase() {
    let (out, error) =
        answers(&mut Rows::new(Method::Bfs, false), ["1".repeat(24) + "\n", "1".repeat(27)]);
    assert_eq!(out, "8\n");
    assert!(error.is_some_and(|error| error.starts_with("line 2") && error.contains("chase")));
}
