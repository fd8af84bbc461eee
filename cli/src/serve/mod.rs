//! `posname serve`: every address is a URL.
//!
//! A request becomes a [`question::Question`], [`site::Site`] finds its [`site::Answer`], and
//! [`http`] sends that as HTML, JSON or SVG.

mod burr;
mod connections;
mod html;
mod http;
mod json;
mod limits;
mod link;
mod list;
mod page;
mod question;
mod refusal;
mod site;
mod subject;
mod url;
mod view;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;

use posname::{Error, ErrorKind};
use tokio::net::TcpListener;

use crate::flags::Global;
use crate::output::report::{Failure, Report};
use site::Site;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8064)]
    port: u16,
    /// The IP address to listen on. Whoever can reach it can read the catalogue
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = ip_address)]
    host: IpAddr,
    /// Let the pages of this site, such as https://example.org, read the JSON; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = url::origin)]
    allow_origin: Vec<String>,
}

fn ip_address(text: &str) -> Result<IpAddr, std::net::AddrParseError> {
    if text == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let site = Site::new(global)?;
    let wanted = SocketAddr::new(args.host, args.port);
    let failed = |error: io::Error| {
        Error::new(ErrorKind::Io, format_args!("cannot listen on {wanted}: {error}"))
    };
    // One thread moves the bytes, and the pool bounds how many answers are worked out at once.
    let workers = global.threads.or_else(|| std::thread::available_parallelism().ok());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(workers.map_or(1, NonZeroUsize::get))
        .enable_all()
        .build()
        .map_err(failed)?;

    runtime.block_on(async {
        let listener = TcpListener::bind(wanted).await.map_err(failed)?;
        let url = format!("http://{}/", listener.local_addr().map_err(failed)?);
        let line = if global.json { serde_json::json!({ "url": url }).to_string() } else { url };
        report.print(line + "\n")?;
        io::stdout().flush()?;
        report.note("posname: serving until you press Ctrl-C");
        let router = http::router(site, args.host.is_loopback(), args.allow_origin);
        connections::serve(listener, router).await
    })
}
