//! `posname show`.

mod args;
mod folder;
mod picture;
mod sheet;
mod writer;

use std::ffi::OsString;
use std::io;

use posname::read::{Input, Inputs};
use posname::write::{Protected, Spelling};
use posname::{Options, Tree};
use serde_json::json;

use crate::flags::{FileFlags, Global};
use crate::output::report::{Failure, Report};
use crate::output::terminal;
use crate::source::Reading;
pub(crate) use args::Args;
use folder::Folder;
use writer::{Shown, Writer};

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    args.check()?;
    let spelling = args.spelling();
    let mut options = args.flags.options();
    options.to_move = true;
    options.variations |= args.canonical || args.onto.is_some() || args.picture.numbers;
    options.variations |= args.writes_trees(&options);
    let writer = Writer {
        args: &args,
        onto: args.onto.clone().map(|it| only_tree(it, &options, global, report)).transpose()?,
        size: args.print.size(spelling == Some(Spelling::Stl)).map_err(Failure::WrongCall)?,
        use_colour: !global.json && terminal::wants_colour(),
        is_json: global.json,
        options: options.clone(),
    };
    let mut source = Reading::new(&args.input, &args.flags.file, options, global);
    if spelling == Some(Spelling::Sheet) {
        let html = sheet::run(source, &args, report, |item| writer.lay(item))?;
        let json = |text| format!("{}\n", json!({ "text": text }));
        return Ok(
            report.print(if global.json { html.map(json) } else { html }.unwrap_or_default())?
        );
    }

    let extension = spelling.map_or("txt", Spelling::extension);
    let mut folder = args.output.clone().map(|path| {
        source.items.inputs.check_first();
        let onto = Inputs::new(args.onto.iter().map(Input::new));
        let protected = Protected::new(source.items.inputs.files().chain(onto.files()));
        Folder { path, extension, protected, may_replace: args.replace, uses: Default::default() }
    });
    let is_joined = !global.json && folder.is_none();
    let is_one_document = is_joined && spelling.is_some_and(Spelling::is_document);
    let is_spaced = is_joined && spelling.is_none_or(Spelling::is_paragraph);
    let mut count = 0;
    source.run(
        report,
        |batch, record, item| writer.add(batch, record, item),
        |batch: Vec<Shown>, report| {
            if is_one_document && count + batch.len() > 1 {
                let message =
                    "this format holds one item: choose it with PATH:N, or give -o FOLDER";
                return Err(Failure::WrongCall(message.into()));
            }
            for shown in batch {
                if is_spaced && count > 0 {
                    report.print("\n")?;
                }
                let is_picture = spelling.is_none() && is_joined;
                put(shown, folder.as_mut(), global.json, is_picture, report)?;
                count += 1;
            }
            Ok(())
        },
    )
}

/// Prints an item's text or, with a folder, writes it there and prints the path.
fn put(
    shown: Shown,
    folder: Option<&mut Folder>,
    is_json: bool,
    is_picture: bool,
    report: &Report,
) -> Result<(), Failure> {
    let Shown { text, address, source, stem, changed_address } = shown;
    let path = folder.map(|folder| folder.write(&stem, &text)).transpose()?;
    let path = path.map(|path| path.display().to_string());
    let is_file = path.is_some();
    let line = match (path, is_json) {
        (None, false) => text,
        (Some(path), false) => path + "\n",
        (None, true) => {
            format!("{}\n", json!({ "address": address, "source": source, "text": text }))
        }
        (Some(path), true) => {
            format!("{}\n", json!({ "address": address, "source": source, "path": path }))
        }
    };
    match if is_picture { report.print_own(line) } else { report.print(line) } {
        // The files are the results, and are still wanted when nobody reads their names.
        Err(error) if is_file && error.kind() == io::ErrorKind::BrokenPipe => {}
        printed => printed?,
    }
    if let Some(address) = changed_address {
        let warning = "warning: this format cannot hold every field, and reads back as";
        report.note(format_args!("posname: {warning} {address}"));
    }
    Ok(())
}

fn only_tree(
    input: OsString,
    options: &Options,
    global: &Global,
    report: &mut Report,
) -> Result<Tree, Failure> {
    let mut trees = Vec::new();
    Reading::new(&[input], &FileFlags::default(), options.clone(), global).run(
        report,
        |batch: &mut Vec<Tree>, _, item| {
            batch.extend(item.tree().cloned());
            Ok(())
        },
        |batch, _| {
            trees.extend(batch);
            Ok(())
        },
    )?;
    let only = trees.pop().filter(|_| trees.is_empty());
    only.ok_or_else(|| Failure::WrongCall("--onto takes one Go item: choose it with PATH:N".into()))
}
