//! The flags that shuffle, limit and sort the items of a deck or a sheet.

use clap::Args;
use posname::collections::Order;

#[derive(Args)]
pub(crate) struct OrderFlags {
    /// Sort by this tag; -TAG puts the highest first
    #[arg(long, value_name = "TAG", allow_hyphen_values = true)]
    sort: Option<String>,
    /// Take the items in a random order, which is the same for the same SEED
    #[arg(long, value_name = "SEED")]
    shuffle: Option<u64>,
    /// Take only the first N, after --shuffle or else after --sort
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
}

impl OrderFlags {
    pub(crate) fn order(&self) -> Order {
        let mut order = Order::default();
        (order.sort, order.shuffle) = (self.sort.clone(), self.shuffle);
        order.limit = self.limit.map(|limit| limit as usize);
        order
    }
}
