//! A running `posname serve`, and a client for it.

use std::io::{BufRead, BufReader};
use std::process::Child;

use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::program::{Folder, PROGRAM};

pub(crate) struct Server {
    pub(crate) folder: Folder,
    /// With no `/` at its end.
    pub(crate) url: String,
    child: Child,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: String,
    headers: HeaderMap,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::start_in(Folder::with(&[]), &[])
    }

    pub(crate) fn start_in(folder: Folder, args: &[&str]) -> Self {
        let mut command = folder.command(PROGRAM);
        let mut child = command.args(["serve", "--port", "0"]).args(args).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self { folder, url: url.trim_end().trim_end_matches('/').into(), child }
    }

    /// Runs another command on the same catalogue.
    pub(crate) fn run(&self, args: &[&str]) {
        let run = self.folder.run(args);
        assert_eq!(run.status, 0, "{run:?}");
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], "")
    }

    pub(crate) fn json(&self, path: &str) -> serde_json::Value {
        let reply = self.send("GET", path, &[("accept", "application/json")], "");
        serde_json::from_str(&reply.body).unwrap_or_else(|_| panic!("{reply:?}"))
    }

    pub(crate) fn paste(&self, text: &str) -> Reply {
        let form = form_urlencoded::Serializer::new(String::new()).append_pair("q", text).finish();
        self.send("POST", "/", &[], &form)
    }

    /// Asks for a page as a browser does, by way of any redirects, and gives its path too.
    pub(crate) fn browse(&self, path: &str) -> (String, Reply) {
        let reply = self.send("GET", path, &[("accept", "text/html")], "");
        match reply.header("location") {
            "" => (path.into(), reply),
            next => self.browse(next),
        }
    }

    /// Redirects are not followed.
    pub(crate) fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Reply {
        let config =
            Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let agent = Agent::from(config.build());
        let request = Request::builder().method(method).uri([&self.url, path].concat());
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match body {
            "" => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.read_to_string().unwrap(),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub(crate) fn redirect(&self) -> (u16, &str) {
        (self.status, self.header("location"))
    }

    #[track_caller]
    pub(crate) fn assert_says(&self, status: u16, words: &str) {
        assert!(
            self.status == status && self.body.contains(words),
            "no {status} with {words}: {self:?}"
        );
    }
}
