//! An address as one URL shows it: at some position, and with what its file says.

use axum::http::StatusCode;
use posname::burr::{Instructions, Order};
use posname::catalog::browse::Explored;
use posname::catalog::{Catalog, NameKind};
use posname::study::{Complaint, Mode, Origin, Pasted, Study, link::pack};
use posname::svg::{self, Heading, Picture};
use posname::write::Spelling;
use posname::{Tree, Value};

use super::list::Paging;
use super::question::{Format, Question, Topic};
use super::refusal::Refusal;
use super::subject::{Details, Subject};
use super::view::{Look, View};
use super::{limits, link, url};

pub(super) struct Page {
    pub(super) subject: Subject,
    pub(super) view: View,
    pub(super) heading: Heading,
    /// With no tree, the item is shown as its address has it.
    pub(super) origin: Origin,
    /// The first variation that could not be read, and the text that has it.
    pub(super) fault: Option<(Complaint, String)>,
    /// A URL that holds all that is shown, unless that is too long.
    pub(super) link: Option<String>,
    pub(super) series: Option<Series>,
    pub(super) stage: Stage,
}

/// The book that an item is in: its title and URL, and those of the previous and the next item.
pub(super) struct Series {
    pub(super) title: String,
    pub(super) url: String,
    pub(super) neighbours: [Option<String>; 2],
}

/// The picture, and what goes with it.
pub(super) enum Stage {
    /// The value alone.
    Still,
    Go(Study),
    Chess(Study, Explored, Paging),
    /// The steps, and how many have been taken.
    Burr(Instructions, usize),
}

impl Page {
    pub(super) fn new(
        address: &str,
        origin: Origin,
        catalog: &Catalog,
        question: &Question,
    ) -> Result<Self, Refusal> {
        let (tree, text) = (origin.tree.as_ref(), question.text());
        let fault = tree.and_then(|tree| tree.faults().first());
        let mut page = Self {
            subject: Subject::new(Value::parse(address)?, catalog, question.language.as_deref())?,
            view: question.view.clone(),
            heading: tree.map(|tree| Heading::of(tree.tags())).unwrap_or_default(),
            fault: fault.map(|fault| (Complaint::new(fault, text), text.into())),
            link: lasting_link(address, &origin, question)?,
            series: series(catalog, question)?,
            stage: Stage::Still,
            origin,
        };
        let is_plain = View { from_black: false, ..page.view.clone() } == View::default()
            && !matches!(question.topic, Topic::Link(_));
        match question.format {
            Format::Json | Format::File(_) => {}
            Format::Svg if is_plain && !question.look.is_numbered => {}
            _ => page.stage = page.set_stage(catalog, question)?,
        }
        page.spell_as_in_file()?;
        Ok(page)
    }

    fn set_stage(&self, catalog: &Catalog, question: &Question) -> Result<Stage, Refusal> {
        let (view, value) = (&self.view, &self.subject.value);
        let (assembly, is_together) = match (value, &self.subject.details) {
            (Value::Assembly(assembly), _) => (assembly, false),
            (_, Details::Pieces(solutions)) => match solutions.best.first() {
                Some((best, _)) => (&best.assembly, true),
                None => return Ok(Stage::Still),
            },
            _ => return self.study(catalog, question),
        };
        let is_together = view.is_together.unwrap_or(is_together);
        let order = if is_together { Order::PutTogether } else { Order::TakeApart };
        let instructions = Instructions::new(assembly, order)?;
        let taken = view.at.map_or(0, |at| at.ply as usize);
        if taken > instructions.steps.len() {
            let message = format_args!("this burr has no step {taken}");
            return Err(Refusal::new(StatusCode::NOT_FOUND, message));
        }
        Ok(Stage::Burr(instructions, taken))
    }

    fn study(&self, catalog: &Catalog, question: &Question) -> Result<Stage, Refusal> {
        let tree = self.origin.tree.clone().map_or_else(|| Tree::of(&self.subject.value), Ok)?;
        let mut study = Study::new(tree, self.view.at, self.view.shows_solution)?;
        self.view.tried.iter().try_for_each(|point| study.try_point(point))?;
        let Some(fen) = study.node().value().fen() else { return Ok(Stage::Go(study)) };
        let explored =
            catalog.explore(&fen.position, Paging::rows(question), limits::COUNTED_GAMES)?;
        let paging = Paging::new(question, explored.count + usize::from(explored.is_cut_short))?;
        Ok(Stage::Chess(study, explored, paging))
    }

    /// Gives the PGN or SGF its tags, comments and variations, unless that would betray a solution.
    fn spell_as_in_file(&mut self) -> Result<(), Refusal> {
        let spelling = match &self.stage {
            Stage::Go(study) if study.mode() != Mode::Solving => Spelling::Sgf,
            Stage::Chess(..) => Spelling::Pgn,
            _ => return Ok(()),
        };
        let spelled = self.subject.spellings.iter_mut().find(|it| it.key == spelling.as_str());
        if let Some((spelled, tree)) = spelled.zip(self.origin.tree.as_ref()) {
            spelled.text = spelling.write_tree(tree)?.trim_end().into();
        }
        Ok(())
    }

    /// What the item is called, and in which language.
    pub(super) fn title(&self) -> Option<(String, Option<&str>)> {
        let names = &self.subject.names;
        let asked = self.view.name.as_deref().map(|name| name.trim_start_matches('/'));
        let opened = names.iter().find(|name| Some(name.text.trim_start_matches('/')) == asked);
        match (
            opened.or(names.first().filter(|_| self.heading.title.is_none())),
            &self.subject.details,
        ) {
            (Some(name), _) if matches!(name.kind, NameKind::Global | NameKind::Line) => {
                Some((url::shown(&name.text), name.language.as_deref()))
            }
            (_, Details::Assembly(steps)) => Some((url::shown(steps.design.as_ref()?), None)),
            _ => {
                let label = opened.map(|name| url::shown(&name.text));
                let label = label.or(self.view.item.map(|number| format!("Item {number}")));
                Some((self.heading.title.clone().or(label)?, None))
            }
        }
    }

    /// The whole item as PGN or SGF.
    pub(super) fn file(&self, spelling: Spelling) -> Result<String, Refusal> {
        Ok(match &self.origin.tree {
            Some(tree) => spelling.write_tree(tree)?,
            None => spelling.write(&self.subject.value, &[])?,
        })
    }

    /// The picture as a file of its own.
    pub(super) fn svg(&self, look: &Look) -> Result<String, Refusal> {
        let mut picture = match &self.stage {
            Stage::Go(study) | Stage::Chess(study, ..) => study.picture(look.is_numbered),
            Stage::Burr(all, taken @ 1..) => {
                return Ok(svg::instruction(&all.assembly, &all.steps[taken - 1]));
            }
            _ => Picture::new(&self.subject.value),
        };
        for mark in &look.marks {
            picture.mark(mark)?;
        }
        let mut style = look.style;
        style.from_black = self.view.from_black;
        Ok(picture.svg(&style))
    }
}

/// It holds this item alone, and needs no catalogue.
fn lasting_link(
    address: &str,
    origin: &Origin,
    question: &Question,
) -> Result<Option<String>, Refusal> {
    let view = View { item: None, ..question.view.clone() };
    let segment = match &question.topic {
        Topic::Link(link) if question.view.item.is_none() => link.segment.clone(),
        _ if let Some(text) = origin.text()? => match text.len() {
            ..=limits::FORM_BYTES => pack(&text),
            _ => return Ok(None),
        },
        _ => return Ok(Some(url::of(address) + &view.query())),
    };
    Ok(link::path(address, &segment).ok().map(|path| path + &View { name: None, ..view }.query()))
}

fn series(catalog: &Catalog, question: &Question) -> Result<Option<Series>, Refusal> {
    if let (Topic::Link(link), Some(number)) = (&question.topic, question.view.item) {
        let neighbours = Pasted(&link.text).neighbours(number.get());
        let neighbours = neighbours.map(|number| Some(format!("?item={}", number?)));
        return Ok(Some(Series {
            title: "Pasted items".into(),
            url: Paging::url_with_row(&link::path("", &link.segment)?, number.get() as usize - 1),
            neighbours,
        }));
    }
    let found = question.view.name.as_deref().map(|name| catalog.neighbours(name)).transpose()?;
    Ok(found.flatten().map(|found| Series {
        title: url::shown(&found.owner),
        url: Paging::url_with_row(&url::of(&found.owner), found.place),
        neighbours: found
            .numbers
            .map(|number| Some(url::of(&format!("{}/{}", found.owner, number?)))),
    }))
}
