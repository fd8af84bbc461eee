//! Which of the shared flags a command's help lists.

use clap::Arg;

/// Flags that matter only for what an address says, and so not to a command that prints none.
pub(crate) const NAMING: [&str; 3] = ["goal", "rules", "length"];

/// Flags that say how names are looked up, which `catalog --help` explains.
pub(crate) const LOOKUP: [&str; 2] = ["user", "known_only"];

/// Leaves these flags out of the help, for `#[command(mut_args = …)]`. The command still knows them,
/// so that it can say why it refuses one.
pub(crate) fn without(lists: &'static [&'static [&'static str]]) -> impl FnMut(Arg) -> Arg {
    move |flag| {
        let is_listed = lists.iter().any(|list| list.contains(&flag.get_id().as_str()));
        if is_listed { flag.hide(true) } else { flag }
    }
}
