//! `posname check`.

use posname::catalog::Verdict;
use posname::read::Record;
use posname::{ChessGame, Error, Plies, Value};

use crate::args::Global;
use crate::flags::Inputs;
use crate::name::Origin;
use crate::report::{Failure, Report};

pub(crate) fn run(inputs: Inputs, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut source = inputs.source(global);
    // A game is its own witness, so it is never reduced to its positions.
    let plies = std::mem::take(&mut source.options.plies);
    let check = |lines: &mut String, record: &Record, ply, value: &Value| {
        let verdict = source.with_catalog(|catalog| catalog.check(value))?;
        *lines += &line(&verdict, value, Origin::of(record, ply), global.json)?;
        Ok::<_, Error>(())
    };
    source.run(
        report,
        |lines, record, item| match item.value() {
            Value::ChessGame(game) if plies == Plies::Every => {
                let mut so_far = ChessGame::new(*game.start());
                check(lines, record, Some(0), &Value::ChessGame(so_far.clone()))?;
                (1..).zip(game.steps()).try_for_each(|(ply, step)| {
                    so_far.play(step.mv)?;
                    check(lines, record, Some(ply), &Value::ChessGame(so_far.clone()))
                })
            }
            value => check(lines, record, None, value),
        },
        |lines, report| Ok(report.print(lines)?),
    )
}

fn line(
    verdict: &Verdict,
    value: &Value,
    origin: Option<Origin<'_>>,
    json: bool,
) -> Result<String, Error> {
    let (witness, reason) = match verdict {
        Verdict::Reachable(game) => (Some(game.address()), None),
        Verdict::Unreachable(reason) => (None, Some(reason.to_string())),
        Verdict::Unknown => (None, None),
    };
    if !json {
        let detail = witness.or(reason);
        return Ok(format!(
            "{}\t{}\n",
            verdict.as_str(),
            detail.as_deref().unwrap_or("no witness and no proof")
        ));
    }
    let object = serde_json::json!({
        "address": value.fen().map(|fen| Value::ChessPosition(fen).address()).transpose()?,
        "source": origin.map(|origin| origin.to_string()),
        "verdict": verdict.as_str(),
        "witness": witness,
        "reason": reason,
    });
    Ok(format!("{object}\n"))
}
