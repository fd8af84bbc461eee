//! Accepting connections, and closing those that are idle, slow or too many.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::limits;

/// How long to wait when the system has no room for another connection.
const PAUSE: Duration = Duration::from_millis(100);

struct Connection {
    task: JoinHandle<()>,
    /// Its task holds one more of these, and a request that is being answered holds a third.
    holders: Arc<()>,
}

impl Connection {
    fn is_idle(&self) -> bool {
        Arc::strong_count(&self.holders) < 3
    }
}

/// Serves until the process ends.
pub(super) async fn serve(listener: TcpListener, router: Router) -> ! {
    let mut open = VecDeque::<Connection>::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        open.retain(|connection| !connection.task.is_finished());
        // Making the newcomer wait instead would let silent clients keep everyone out.
        if open.len() >= limits::CONNECTIONS {
            let oldest_idle = open.iter().position(Connection::is_idle);
            if let Some(closed) = open.remove(oldest_idle.unwrap_or(0)) {
                closed.task.abort();
                // This waits until its socket is closed.
                let _ = closed.task.await;
            }
        }
        let holders = Arc::new(());
        let task = tokio::spawn(converse(stream, router.clone(), holders.clone()));
        open.push_back(Connection { task, holders });
    }
}

async fn converse(stream: TcpStream, router: Router, holders: Arc<()>) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |request| {
        let (answer, held) = (router.call(request), holders.clone());
        async move {
            let answer = answer.await;
            drop(held);
            answer
        }
    });
    let mut builder = http1::Builder::new();
    // This clock also runs between two requests.
    builder.timer(TokioTimer::new()).header_read_timeout(limits::HEAD_TIME);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));

    // A client that never reads its answer is closed here.
    if timeout(limits::CONNECTION_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(limits::CONNECTION_TIME, connection).await;
    }
}
