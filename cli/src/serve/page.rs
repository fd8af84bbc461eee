//! An address as one URL shows it: at some position, and with what its file says.

use axum::http::StatusCode;
use posname::burr::{Instructions, Order};
use posname::catalog::browse::Explored;
use posname::catalog::{Catalog, NameKind};
use posname::svg::{self, Heading, Picture};
use posname::write::Spelling;
use posname::{Tree, Value};

use super::origin::Origin;
use super::question::{Format, Question};
use super::refusal::Refusal;
use super::study::{Mode, Study};
use super::subject::Subject;
use super::view::{Look, View};
use super::{chess, limits, url};

pub(super) struct Page {
    pub(super) subject: Subject,
    pub(super) view: View,
    pub(super) heading: Heading,
    pub(super) notes: Vec<String>,
    /// Whether the item is shown as a file has it, and not as its address does.
    pub(super) is_from_file: bool,
    pub(super) stage: Stage,
}

/// The picture, and what goes with it.
pub(super) enum Stage {
    /// The value alone.
    Still,
    Go(Study),
    Chess(Study, Box<chess::Play>, Explored),
    /// The steps, and how many have been taken.
    Burr(Instructions, usize),
}

impl Page {
    pub(super) fn new(
        value: Value,
        origin: Origin,
        catalog: &Catalog,
        question: &Question,
    ) -> Result<Self, Refusal> {
        let Origin { tree, warnings, notes } = origin;
        let mut subject = Subject::new(value, catalog, question.language.as_deref())?;
        subject.warnings = warnings;
        let mut page = Self {
            view: question.view.clone(),
            heading: tree.as_ref().map(|tree| Heading::of(tree.tags())).unwrap_or_default(),
            notes,
            is_from_file: tree.is_some(),
            stage: Stage::Still,
            subject,
        };
        let is_bare = View { from_black: false, ..page.view.clone() } == View::default();
        match question.format {
            Format::Json => {}
            Format::Svg if is_bare && !question.look.is_numbered => {}
            _ => page.stage = page.set_stage(tree, catalog)?,
        }
        page.spell_as_in_file()?;
        Ok(page)
    }

    fn set_stage(&self, tree: Option<Tree>, catalog: &Catalog) -> Result<Stage, Refusal> {
        let tree = match (&self.subject.value, tree) {
            (Value::Pieces(_), _) => return Ok(Stage::Still),
            (Value::Assembly(assembly), _) => {
                let instructions = Instructions::new(assembly, Order::TakeApart)?;
                let taken = self.view.at.map_or(0, |at| at.ply as usize);
                if taken > instructions.steps.len() {
                    let message = format_args!("this burr has no step {taken}");
                    return Err(Refusal::new(StatusCode::NOT_FOUND, message));
                }
                return Ok(Stage::Burr(instructions, taken));
            }
            (_, Some(tree)) => tree,
            (value, None) => Tree::of(value)?,
        };
        let study = Study::new(tree, &self.view)?;
        let Some(game) = study.node().chess_game() else { return Ok(Stage::Go(study)) };
        let play = chess::Play::new(&game, None);
        let explored = catalog.explore(&play.position, limits::ROWS, limits::COUNTED_GAMES)?;
        Ok(Stage::Chess(study, play.into(), explored))
    }

    /// Gives the PGN or SGF its tags, comments and variations, unless that would betray a solution.
    fn spell_as_in_file(&mut self) -> Result<(), Refusal> {
        let (study, spelling) = match &self.stage {
            Stage::Go(study) => (study, Spelling::Sgf),
            Stage::Chess(study, ..) => (study, Spelling::Pgn),
            _ => return Ok(()),
        };
        let mut spellings = self.subject.spellings.iter_mut();
        if self.is_from_file
            && study.mode != Mode::Solving
            && let Some((_, text)) = spellings.find(|(term, _)| term.0 == spelling.as_str())
        {
            *text = spelling.write_tree(&study.tree)?.trim_end().into();
        }
        Ok(())
    }

    /// What the item is called, and in which language.
    pub(super) fn title(&self) -> Option<(String, Option<&str>)> {
        let names = &self.subject.names;
        let asked = self.view.name.as_deref().map(|name| name.trim_start_matches('/'));
        let opened = names.iter().find(|name| Some(name.text.trim_start_matches('/')) == asked);
        let best = opened.or(names
            .first()
            .filter(|_| self.view.paste.is_none() || self.heading.title.is_none()));
        match (best, &self.heading.title) {
            (Some(name), _) if matches!(name.kind, NameKind::Global | NameKind::Line) => {
                Some((url::shown(&name.text), name.language.as_deref()))
            }
            (_, Some(title)) => Some((title.clone(), None)),
            _ => opened.map(|member| (url::shown(&member.text), None)),
        }
    }

    /// The picture as a file of its own.
    pub(super) fn svg(&self, look: &Look) -> Result<String, Refusal> {
        let mut picture = match &self.stage {
            Stage::Go(study) | Stage::Chess(study, ..) => {
                study.picture(look.is_numbered || study.mode == Mode::Solution)
            }
            Stage::Burr(instructions, taken @ 1..) => {
                return Ok(svg::instruction(
                    &instructions.assembly,
                    &instructions.steps[taken - 1],
                ));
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
