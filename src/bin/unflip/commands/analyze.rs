use crate::args::{self, AnalysisFormat};
use crate::{Outcome, failure::Status, input, output};
use unflip::format;

pub fn run(args: &args::Analyze) -> Outcome {
    let rule = input::rule(&args.puzzle)?;
    let worst = args.worst_case.then(|| unflip::worst_case(&rule)).transpose()?;
    let analysis = unflip::analyze(&rule)?;
    output::print(|out, style| match args.format {
        AnalysisFormat::Text => {
            format::write_analysis(&rule, &analysis, worst.as_ref(), style, out)
        }
        AnalysisFormat::Json => format::write_analysis_json(&rule, &analysis, worst.as_ref(), out),
    })?;
    Ok(Status::Answered)
}
