//! `ninefold GAME new`.

use clap::Args;
use ninefold_core::{Game, Refusal};

use super::batch::Batch;
use crate::execution::{JobsArg, map_in_order};
use crate::output::{BoardReport, CommandError, CommandResult};

#[derive(Args)]
pub struct NewArgs {
    /// Deal from this text: the same seed gives the same board everywhere [default: a random one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Deal this many boards, from SEED, SEED-2, SEED-3 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The version of the generator
    #[arg(long, value_name = "VERSION", default_value_t = Game::DEAL_VERSION)]
    deal: usize,
    #[command(flatten)]
    jobs: JobsArg,
}

pub fn run(args: &NewArgs, batch: &Batch) -> CommandResult {
    let Batch { common, output, .. } = batch;
    let first_seed = match &args.seed {
        Some(seed) => seed.clone(),
        None => {
            let random = getrandom::u64().map_err(|error| Refusal::new(error.to_string()))?;
            let seed = format!("{:010x}", random >> 24);
            output.notice(&format!("To deal the same again, use --seed {seed}"));
            seed
        }
    };
    let options = common.options.clone().with("deal", args.deal);
    let deal = |number: u64| -> Result<_, Refusal> {
        let seed = if number == 1 { first_seed.clone() } else { format!("{first_seed}-{number}") };
        let position = ninefold_solve::deal(common.descriptor.game, &options, &seed)?;
        Ok((number, common.write(&*position).with("seed", seed).with("deal", args.deal)))
    };
    let dealt =
        map_in_order(args.jobs.or_all_cores(output), output, 1..=args.count, deal, |dealt| {
            // A refusal is of the options, so every other seed would fail too.
            let (number, report) = dealt?;
            let share = number as f64 / args.count as f64;
            output.progress(share, || format!("Dealt {number} of {}", args.count));
            batch.print("", report)
        });
    match dealt {
        Err(CommandError::Refused(refusal)) => batch.print("", BoardReport::error(&refusal)),
        other => other,
    }
}
