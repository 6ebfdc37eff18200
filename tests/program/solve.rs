use crate::{Run, command, unflip};
use serde_json::{Value, json};

#[test]
fn each_format_gives_the_same_answer() {
    let solve = |format: &str| unflip(&format!("solve --format {format}"), "110\n100\n000\n");
    solve("count").gives(0, "1\n");
    solve("grid").gives(0, "100\n000\n000\n");
    assert_eq!(
        solve("json").out.parse::<Value>().unwrap(),
        json!({"status": "optimal", "count": 1, "lower_bound": 1, "presses": [1, 0, 0, 0, 0, 0, 0, 0, 0]})
    );
    assert!(solve("text").out.ends_with("\n  [1] 1  0\n   1  0  0\n   0  0  0\n"));
}

#[test]
fn an_unsolvable_board_exits_with_1_and_a_witness() {
    unflip("solve -b 01 --format count", "").gives(1, "NO\n");
    unflip("solve -b 01 --format json", "")
        .gives(1, "{\"status\":\"unsolvable\",\"witness\":[1,1]}\n");
}

#[test]
fn a_search_out_of_time_exits_with_3_and_presses_that_solve() {
    let run = unflip("solve --size 123x123 -b 1 --time-limit 0 --format json", "");
    let answer: Value = run.out.parse().unwrap();
    assert_eq!((run.code, answer["status"].as_str()), (3, Some("unproven")));
    assert!(answer["lower_bound"].as_u64() < answer["count"].as_u64());
    let presses = answer["presses"].to_string().replace(['[', ']', ','], "");
    let check =
        unflip(&format!("check --size 123x123 -b 1 --time-limit 0 --presses {presses}"), "");
    assert!(check.code == 0 && !check.out.contains("fewest possible"));
}

#[test]
fn the_presses_do_not_depend_on_the_threads() {
    for options in ["--size 61x61", "--size 20x20 --wrap", "--size 17x17 --states 3 --goal same"] {
        let board = unflip(&format!("generate {options} --seed 5"), "").out;
        let solve = |threads: &str| {
            let mut command = command(&format!("solve {options} --format grid"));
            command.env("RAYON_NUM_THREADS", threads);
            Run::of(command, &*board)
        };
        solve("5").gives(0, &solve("1").out);
    }
}

#[test]
fn check_says_whether_the_goal_is_reached_and_whether_fewer_would_do() {
    for (presses, code, verdict) in [
        ("00000", 1, "not reached"),
        ("10000", 0, "That is the fewest possible"),
        ("01011", 0, "Fewer would do: the fewest is 1"),
    ] {
        let run = unflip(&format!("check -b 11000 --presses {presses}"), "");
        assert!(run.code == code && run.out.contains(verdict), "{run:?}");
    }
    unflip("check -b 11000 --presses 100", "").refuses("each of the 5 moves");
}

#[test]
fn an_image_is_written_in_the_format_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |name: &str| {
        let mut command = command(&format!("solve --size 70x45 -b 1 --format grid --image {name}"));
        command.current_dir(&folder);
        (Run::of(command, ""), std::fs::read(folder.path().join(name)).unwrap_or_default())
    };
    let (run, bytes) = draw("a.PNG");
    let mut image = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    for row in run.out.lines() {
        let pixels = image.next_row().unwrap().unwrap().data();
        assert!((0..70).map(|x| b'0' + (pixels[x / 8] >> (7 - x % 8) & 1)).eq(row.bytes()));
    }
    assert_eq!((image.info().size(), run.out.lines().count()), ((70, 45), 45));
    assert!(draw("a.svg").1.starts_with(b"<svg xmlns"));
    draw("a.jpg").0.refuses(".svg or .png");
    draw("missing/a.png").0.refuses("cannot write");
}

#[test]
fn text_from_a_file_cannot_drive_the_terminal() {
    for file in
        ["0\u{1b}[2J1", "{\"\\u001b[2J\": 1}", "{\"board\": \"1\", \"moves\": [\"\\u001b[2J=1\"]}"]
    {
        let run = unflip("solve", file);
        assert!(run.code == 2 && !(run.out + &run.err).contains('\u{1b}'));
    }
}

#[test]
fn completions_and_the_manual_page_know_the_options() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        assert!(unflip(arguments, "").out.replace('\\', "").contains("worst-case"), "{arguments}");
    }
}
