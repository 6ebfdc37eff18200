//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;
use std::time::Duration;
use unflip::Description;

/// The exact, fewest-moves solver for flip puzzles (the Lights Out family)
#[derive(Parser)]
#[command(
    name = "unflip",
    version,
    after_help = "\
Examples:
  unflip solve --board 01011/10000/01100/01011/01001
  unflip solve --preset hexagon-6 board.txt
  unflip generate --preset classic --par 10
  unflip rows cards.txt

Exit codes:
  0  answered
  1  no solution, or the presses miss the goal
  2  bad input, a limit passed, or a read or write failed
  3  solved, but not proven to be the fewest"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// The fewest presses for any puzzle
    #[command(after_help = "\
Examples:
  unflip solve --board 010/111/010
  unflip solve --board 3,0,2,1,2 --states 4 --move AC --move ABC --move ACE --move CDE --move CE
  unflip solve --size 39x39 --board 1 --image all-lit.png
  unflip solve --each --format count levels.txt")]
    Solve(Solve),
    /// Replay presses: the board that they leave, and whether fewer would do
    #[command(after_help = "Example:\n  unflip check --board 111/111/111 --presses 101/010/101")]
    Check(Check),
    /// Facts about a puzzle's rule
    #[command(
        after_help = "Examples:\n  unflip analyze --size 19x19\n  unflip analyze --preset classic --worst-case"
    )]
    Analyze(Analyze),
    /// Solvable boards, one a line
    #[command(
        after_help = "Example:\n  unflip generate --preset classic --par 10 --count 20 --seed 1"
    )]
    Generate(Generate),
    /// The built-in puzzles
    Presets,
    /// HDU 2209: a row of cards a line in, the fewest flips or NO out
    #[command(after_help = "Example:\n  echo 011 | unflip rows --flips")]
    Rows(Rows),
    /// POJ 3279: `M N` and M rows of N tiles in, the flips or IMPOSSIBLE out
    #[command(after_help = "Example:\n  printf '1 2\\n1 1\\n' | unflip fliptile")]
    Fliptile(Fliptile),
    /// Completions for a shell
    #[command(
        after_help = "Example:\n  unflip completions bash > ~/.local/share/bash-completion/completions/unflip"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// The manual page, as roff
    #[command(after_help = "Example:\n  unflip man | man -l -")]
    Man,
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// Board text, TOML, JSON, a Flip game ID or an Advent of Code line; - for standard input
    pub file: Option<PathBuf>,
    /// The start: rows of states, such as 010/111/010, with _ for a hole
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// A built-in puzzle to start from: see `unflip presets`
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Folds a board of one line; a board of one cell fills it
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    size: Option<String>,
    /// The states of a cell, from 2 to 255 [default: 2]
    #[arg(long, value_name = "N")]
    states: Option<i64>,
    /// One state, `same`, or board text with ? for any state [default: 0]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    goal: Option<String>,
    /// plus, x, square, knight, row-column, hex, or a stencil such as 010/101/010 [default: plus]
    #[arg(long)]
    pattern: Option<String>,
    /// Join opposite edges
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    wrap: Option<bool>,
    /// A move in place of a pattern, such as `1 3`, ACE or `left=B:-3 C`; repeat for each
    #[arg(long = "move", value_name = "[NAME=]CELLS", allow_hyphen_values = true)]
    moves: Option<Vec<String>>,
    /// The board's symbols in state order, such as XO
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    symbols: Option<String>,
}

impl PuzzleArgs {
    pub fn description(&self) -> Description {
        Description {
            preset: self.preset.clone(),
            size: self.size.clone(),
            states: self.states,
            pattern: self.pattern.clone(),
            wrap: self.wrap,
            moves: self.moves.clone(),
            goal: self.goal.clone(),
            symbols: self.symbols.clone(),
            board: self.board.clone(),
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct TimeLimit {
    /// Seconds for each puzzle, or `none`
    #[arg(long = "time-limit", value_name = "S", default_value = "60", value_parser = seconds)]
    pub duration: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Duration::MAX);
    }
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give seconds, such as 10 or 0.5, or `none`")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The presses drawn on the board
    Text,
    /// The number of presses, NO, or LOW..HIGH when unproven
    Count,
    /// The presses as board text
    Grid,
    /// One line of JSON
    Json,
}

#[derive(Args)]
pub struct Solve {
    /// Every line is a puzzle, and the options are its defaults
    #[arg(long, conflicts_with = "image")]
    pub each: bool,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Also draw the answer, as .svg or .png
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,
    #[command(flatten)]
    pub limit: TimeLimit,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct Check {
    /// How often each move is pressed, as board text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub presses: String,
    #[command(flatten)]
    pub limit: TimeLimit,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AnalysisFormat {
    Text,
    Json,
}

#[derive(Args)]
pub struct Analyze {
    /// Add the most presses that any board needs, and the histogram
    #[arg(long)]
    pub worst_case: bool,
    /// How to print the facts
    #[arg(long, value_enum, default_value_t = AnalysisFormat::Text)]
    pub format: AnalysisFormat,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct Generate {
    /// The proven fewest presses of each board [default: any]
    #[arg(long, value_name = "N")]
    pub par: Option<u64>,
    /// How many boards, all different
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// Gives the same boards on every run and platform [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub limit: TimeLimit,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Method {
    /// Each card forces the next flip; any length
    Chase,
    /// Breadth-first search; up to 26 cards
    Bfs,
}

#[derive(Args)]
pub struct Rows {
    /// Rows of 1 (face down) and 0 (face up) [default: standard input]
    pub file: Option<PathBuf>,
    /// How to find the answer
    #[arg(long, value_enum, default_value_t = Method::Chase)]
    pub method: Method,
    /// Also print which cards to flip
    #[arg(long)]
    pub flips: bool,
}

#[derive(Args)]
pub struct Fliptile {
    /// The tiles [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub limit: TimeLimit,
}
