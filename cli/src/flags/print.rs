//! How large to print a burr.

use posname::stl::Size;

#[derive(clap::Args)]
pub(crate) struct PrintFlags {
    /// With --as stl: the side of one cube [default: 10]
    #[arg(long, value_name = "MM")]
    unit: Option<f64>,
    /// With --as stl: the gap between two pieces [default: 0.2]
    #[arg(long, value_name = "MM")]
    clearance: Option<f64>,
}

impl PrintFlags {
    /// The size, or why the call is wrong.
    pub(crate) fn size(&self, is_stl: bool) -> Result<Size, String> {
        if !is_stl && (self.unit.is_some() || self.clearance.is_some()) {
            return Err("--unit and --clearance go with --as stl".into());
        }
        let unit = self.unit.unwrap_or(Size::default().unit());
        let clearance = self.clearance.unwrap_or(Size::default().clearance());
        Size::new(unit, clearance).map_err(|error| error.message().into())
    }
}
