use crate::{Outcome, failure::Status, output};
use std::io::Write;
use unflip::{Description, format::PRESETS};

pub fn run() -> Outcome {
    let layouts = PRESETS
        .iter()
        .map(|preset| Ok(Description::parse(preset.toml)?.board))
        .collect::<Result<Vec<_>, unflip::Error>>()?;
    output::print(|out, _| {
        PRESETS.iter().zip(layouts).try_for_each(|(preset, layout)| {
            writeln!(out, "{:<16} {}", preset.name, preset.summary())?;
            layout
                .iter()
                .flat_map(|layout| layout.lines())
                .try_for_each(|row| writeln!(out, "{:<18} {row}", ""))
        })
    })?;
    Ok(Status::Answered)
}
