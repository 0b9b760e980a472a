//! Clients' WebSockets.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use cangua_together::mqtt::MAX_PACKET_BYTES;
use cangua_together::{Broker, Socket, SocketCommand, SocketEvent};
use futures_util::{SinkExt, StreamExt};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio::sync::mpsc::{
    UnboundedReceiver, UnboundedSender, WeakUnboundedSender, unbounded_channel,
};
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::error::CapacityError;
use tokio_tungstenite::tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Error, Message};
use tokio_tungstenite::{Connector, connect_async_tls_with_config};

use crate::runtime::Task;

/// How long a socket that is given up has to send its last messages.
const CLOSING: Duration = Duration::from_secs(1);

type Tell = Arc<dyn Fn(Socket, SocketEvent) + Send + Sync>;

/// Carries out [`SocketCommand`]s. Dropping it closes every socket.
pub struct Sockets {
    orders: UnboundedSender<SocketCommand>,
    _task: Task,
}

impl Sockets {
    /// `tell` is called on another thread.
    pub fn new(tell: impl Fn(Socket, SocketEvent) + Send + Sync + 'static) -> Sockets {
        let (orders, inbox) = unbounded_channel();
        Sockets { orders, _task: Task::spawn(obey(inbox, Arc::new(tell))) }
    }

    /// Carries out an order, after those given before.
    pub fn order(&self, order: SocketCommand) {
        self.orders.send(order).expect("the thread of the sockets has stopped");
    }
}

/// For frames of up to so many packets. Buffers are kept small for a phone's sake.
pub(crate) fn socket_limits(packets: usize) -> WebSocketConfig {
    let most = Some(packets * MAX_PACKET_BYTES);
    WebSocketConfig::default().read_buffer_size(4096).max_message_size(most).max_frame_size(most)
}

async fn obey(mut orders: UnboundedReceiver<SocketCommand>, tell: Tell) {
    let mut sockets = JoinSet::new();
    let mut open = HashMap::new();
    while let Some(order) = orders.recv().await {
        while sockets.try_join_next().is_some() {}
        match order {
            SocketCommand::Open(socket, broker) => {
                let (sender, outgoing) = unbounded_channel();
                sockets.spawn(run(socket, broker, outgoing, sender.downgrade(), tell.clone()));
                open.insert(socket, sender);
            }
            // A socket that has closed has said so, and the client will send it all again.
            SocketCommand::Send(socket, bytes) => _ = open.get(&socket).map(|to| to.send(bytes)),
            SocketCommand::Close(socket) => _ = open.remove(&socket),
        }
    }
    drop(open);
    sockets.join_all().await;
}

async fn run(
    socket: Socket,
    broker: Broker,
    outgoing: UnboundedReceiver<Vec<u8>>,
    wanted: WeakUnboundedSender<Vec<u8>>,
    tell: Tell,
) {
    let given_up = async {
        while wanted.strong_count() > 0 {
            tokio::time::sleep(CLOSING).await;
        }
        tokio::time::sleep(CLOSING).await;
    };
    tokio::select! {
        result = talk(&broker, outgoing, |news| tell(socket, news)) => {
            tell(socket, closing(result.err().unwrap_or(Error::ConnectionClosed)));
        }
        () = given_up => {}
    }
}

async fn talk(
    broker: &Broker,
    mut outgoing: UnboundedReceiver<Vec<u8>>,
    tell: impl Fn(SocketEvent),
) -> Result<(), Error> {
    let request = ClientRequestBuilder::new(broker.url().parse()?).with_sub_protocol("mqtt");
    let connector = if broker.is_secure() { Connector::Rustls(tls()?) } else { Connector::Plain };
    let (mut stream, _) =
        connect_async_tls_with_config(request, Some(socket_limits(8)), true, Some(connector))
            .await?;
    tell(SocketEvent::Opened);
    loop {
        tokio::select! {
            bytes = outgoing.recv() => match bytes {
                Some(bytes) => stream.send(Message::binary(bytes)).await?,
                None => break,
            },
            message = stream.next() => match message.transpose()? {
                Some(Message::Binary(bytes)) => tell(SocketEvent::Bytes(bytes.into())),
                Some(Message::Close(Some(frame))) if frame.code == CloseCode::Again => {
                    tell(SocketEvent::Full);
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
    // Closing a socket with something unread resets it, and that may lose what was last sent.
    stream.close(None).await?;
    while stream.next().await.transpose()?.is_some() {}
    Ok(())
}

/// Trusts the authorities that browsers do, and those in the file that `SSL_CERT_FILE` names.
fn tls() -> std::io::Result<Arc<ClientConfig>> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    if let Some(file) = std::env::var_os("SSL_CERT_FILE") {
        let unreadable = |error| std::io::Error::other(format!("SSL_CERT_FILE: {error}"));
        roots.add_parsable_certificates(
            CertificateDer::pem_file_iter(file).map_err(unreadable)?.flatten(),
        );
    }
    #[allow(deprecated, reason = "it lacks only post-quantum keys, and the others need CMake")]
    let builder =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let builder = builder.with_safe_default_protocol_versions().map_err(std::io::Error::other)?;
    Ok(Arc::new(builder.with_root_certificates(roots).with_no_client_auth()))
}

fn closing(error: Error) -> SocketEvent {
    SocketEvent::Closed(match error {
        Error::Capacity(CapacityError::MessageTooLong { .. }) => return SocketEvent::TooLong,
        Error::Http(answer) if [429, 503].contains(&answer.status().as_u16()) => {
            return SocketEvent::Full;
        }
        Error::Io(error) if error.kind() != ErrorKind::UnexpectedEof => error.to_string(),
        Error::Io(_) | Error::ConnectionClosed | Error::Protocol(ResetWithoutClosingHandshake) => {
            "it closed the connection".into()
        }
        error => error.to_string(),
    })
}
