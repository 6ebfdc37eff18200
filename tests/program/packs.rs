use crate::{converse, unflip};

const EACH: &str = "solve --each --format count";

#[test]
fn a_pack_may_mix_formats_and_rules() {
    let pack = "011\n\n{\"board\": \"2\", \"states\": 5}\n[.#.] (0) (0,1) (2) {1,2,3}\n2x1:9,c\n";
    unflip(EACH, pack).gives(0, "1\n3\n2\n2\n");
}

#[test]
fn a_bad_line_is_reported_and_the_worst_outcome_is_the_exit_code() {
    unflip(EACH, "01\n011\n").gives(1, "NO\n1\n");
    let run = unflip(EACH, "01\n021\n011\n");
    run.gives(2, "NO\nERROR\n1\n");
    run.refuses("line 2, column 2");
    assert!(
        unflip("solve --each --format json", "x")
            .out
            .starts_with(r#"{"status":"error","message":"#)
    );
    let hard = "01\n{\"size\": \"123x123\", \"board\": 1}\n";
    assert_eq!(unflip(&format!("{EACH} --time-limit 0"), hard).code, 3);
}

#[test]
fn with_a_size_boards_may_span_lines_and_a_spoilt_row_spoils_one_board() {
    let pack = "Level 1\n1,1,0\n1,0,0\nNaN,1,0\n1,1,1\n1,1,1\n0,1,0\n";
    unflip(&format!("{EACH} --size 3x2"), pack).gives(2, "1\nERROR\n1\n");
}

#[test]
fn answers_keep_their_order_across_threads() {
    let board = |cells: usize| format!("{}\n", "1".repeat(3 * cells));
    let sizes = || (0..60_000).map(|line| 1 + line * 7 % 11);
    let expected: String = sizes().map(|cells| format!("{cells}\n")).collect();
    let run = unflip(EACH, sizes().map(board).collect::<String>() + "2\n");
    assert!(run.out == expected + "ERROR\n");
    run.refuses("line 60001");
}

#[test]
fn a_line_is_answered_before_the_next_is_typed() {
    converse(EACH, &[("011\n", "1"), ("01\n", "NO")]);
    converse(&format!("{EACH} --size 2x2"), &[("11\n10\n", "1"), ("1111\n", "4")]);
}
