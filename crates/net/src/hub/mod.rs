//! The hub: a mailbox and the web version, on one port.
//!
//! It is not `rumqttd`, which cannot be stopped once started, cannot share its port with a site,
//! and lets any client list the rooms with a wildcard.

mod admission;
pub mod limits;
mod mailbox;
mod queue;
mod session;
mod site;

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Request, Response, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::runtime::{self, Task};
use admission::{Admission, Place};
use mailbox::Mailbox;
pub use site::Site;

/// A hub that listens until it is dropped.
pub struct Hub {
    address: SocketAddr,
    _stop: oneshot::Sender<()>,
    task: Task,
}

impl Hub {
    /// Listens on `address`. A WebSocket to any path reaches the mailbox.
    pub fn start(address: SocketAddr, site: Option<Site>) -> io::Result<Hub> {
        let listener = std::net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let listener = runtime::within(|| TcpListener::from_std(listener))?;
        let (_stop, stopped) = oneshot::channel();
        Ok(Hub { address, _stop, task: Task::spawn(listen(listener, site, stopped)) })
    }

    /// Where it listens, with the port that it was given if it asked for port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves for as long as the program runs.
    pub fn serve_for_ever(self) {
        self.task.wait();
    }
}

/// What all connections have in common.
struct Shared {
    site: Option<Site>,
    mailbox: Mailbox,
    queue_budget: Arc<Semaphore>,
}

async fn listen(listener: TcpListener, site: Option<Site>, mut stopped: oneshot::Receiver<()>) {
    let queue_budget = Arc::new(Semaphore::new(limits::SHARED_QUEUE_BYTES));
    let hub = Arc::new(Shared { site, mailbox: Mailbox::default(), queue_budget });
    let (admission, mut connections) = (Arc::new(Admission::default()), JoinSet::new());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = &mut stopped => return connections.shutdown().await,
        };
        while connections.try_join_next().is_some() {}
        match accepted {
            Ok((stream, from)) => {
                connections.spawn(serve(stream, hub.clone(), admission.admit(from.ip())));
            }
            // The system may be out of sockets, and asking again at once would spin.
            Err(_) => tokio::time::sleep(limits::WINDOW).await,
        }
    }
}

/// Serves files until the connection ends or turns into a WebSocket. Its errors are the client's.
async fn serve(stream: TcpStream, hub: Arc<Shared>, place: Place) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let (upgrades, mut upgrade) = mpsc::channel(1);
    let service = service_fn(|request| answer(request, hub.site.clone(), upgrades.clone()));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::GREETING)
        .max_buf_size(limits::REQUEST_BYTES);
    let requests = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    tokio::select! {
        served = tokio::time::timeout(limits::DOWNLOAD, requests) => served.ok()?.ok()?,
        () = place.evicted() => return None,
    }
    session::run(TokioIo::new(upgrade.try_recv().ok()?.await.ok()?), &hub, &place).await
}

async fn answer(
    mut request: Request<Incoming>,
    site: Option<Site>,
    upgrades: mpsc::Sender<OnUpgrade>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let Ok(mut response) = create_response_with_body(&request, Full::default) else {
        return Ok(site::answer(site, request.method(), request.uri().path()).await);
    };
    if request.headers().contains_key(header::SEC_WEBSOCKET_PROTOCOL) {
        let mqtt = header::HeaderValue::from_static("mqtt");
        response.headers_mut().insert(header::SEC_WEBSOCKET_PROTOCOL, mqtt);
    }
    // No request follows the one that upgrades, so there is room.
    let _ = upgrades.try_send(hyper::upgrade::on(&mut request));
    Ok(response)
}
