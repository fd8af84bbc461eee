//! What a URL's query adds to an address: where the item came from, and which part is shown.

use std::num::NonZeroU64;

use posname::Spot;
use posname::svg::Style;

use super::refusal::Refusal;

/// The fields that the links of a page pass on.
#[derive(Clone, Default, PartialEq)]
pub(super) struct View {
    /// Which item of a link's text is meant.
    pub(super) item: Option<NonZeroU64>,
    /// The name by which the address was opened.
    pub(super) name: Option<String>,
    /// A position of a game or a problem, or a step of a burr.
    pub(super) at: Option<Spot>,
    /// The point of a Go problem that is tried there.
    pub(super) tried: Option<String>,
    pub(super) shows_solution: bool,
    pub(super) from_black: bool,
    /// Whether a burr is put together, and not taken apart.
    pub(super) is_together: Option<bool>,
}

impl View {
    /// Takes a field, and says if it is one of a view's.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<bool, Refusal> {
        match key {
            "item" => {
                self.item =
                    Some(value.parse().map_err(|_| Refusal::bad("'item' is a number from 1"))?);
            }
            "name" => self.name = Some(value.into()),
            "at" => self.at = Some(value.parse()?),
            "try" => self.tried = Some(value.to_ascii_uppercase()),
            "solution" => self.shows_solution = choice(key, value, ["hidden", "shown"])?,
            "view" => self.from_black = choice(key, value, ["white", "black"])?,
            "order" => self.is_together = Some(choice(key, value, ["apart", "together"])?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The query with its `?`, or nothing if there are no fields.
    pub(super) fn query(&self) -> String {
        let fields = [
            ("item", self.item.map(|item| item.to_string())),
            ("name", self.name.clone()),
            ("at", self.at.map(|at| at.to_string())),
            ("try", self.tried.clone()),
            ("solution", self.shows_solution.then(|| "shown".into())),
            ("view", self.from_black.then(|| "black".into())),
            ("order", self.is_together.map(|it| if it { "together" } else { "apart" }.into())),
        ];
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(fields.into_iter().filter_map(|(key, value)| Some((key, value?))));
        let query = query.finish();
        if query.is_empty() { query } else { format!("?{query}") }
    }

    /// The same item at another position.
    pub(super) fn moved_to(&self, at: Spot) -> Self {
        Self { at: Some(at), tried: None, ..self.clone() }
    }
}

/// The fields that only `as=svg` heeds.
#[derive(Default)]
pub(super) struct Look {
    pub(super) style: Style,
    pub(super) marks: Vec<String>,
    pub(super) is_numbered: bool,
}

impl Look {
    /// Takes a field, and says if it is one of a look's.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<bool, Refusal> {
        match key {
            "size" => {
                let size = value.parse().ok().filter(|&size| size > 0);
                self.style.size =
                    Some(size.ok_or_else(|| Refusal::bad("'size' is a number from 1"))?);
            }
            "coordinates" => self.style.coordinates = Some(choice(key, value, ["off", "on"])?),
            "monochrome" => self.style.monochrome = choice(key, value, ["off", "on"])?,
            "numbers" => self.is_numbered = choice(key, value, ["off", "on"])?,
            "mark" => self.marks.extend(value.split(',').map(String::from)),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn choice(key: &str, value: &str, [no, yes]: [&str; 2]) -> Result<bool, Refusal> {
    if value != no && value != yes {
        return Err(Refusal::bad(format_args!("'{key}' is {no} or {yes}")));
    }
    Ok(value == yes)
}
