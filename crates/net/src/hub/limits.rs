//! What a hub allows. A packet's limit is [`cangua_together::mqtt::MAX_PACKET_BYTES`].

use std::time::Duration;

/// Connections that are in a room, and as many again that fetch files or have yet to subscribe.
pub const CONNECTIONS: usize = 256;
/// An address with more than this many is the first to lose one.
pub const FAIR_SHARE: usize = 32;
/// The head of an HTTP request.
pub const REQUEST_BYTES: usize = 16 * 1024;
/// How long a client has to say what it wants.
pub const GREETING: Duration = Duration::from_secs(10);
/// How long a connection may go on fetching files.
pub const DOWNLOAD: Duration = Duration::from_secs(300);
/// How long a client may be silent, or leave a message unread.
pub const SILENCE: Duration = Duration::from_secs(45);

/// The span over which a client's rate is measured. One that is over it is made to wait.
pub const WINDOW: Duration = Duration::from_millis(100);
/// A client's messages in one window.
pub const MESSAGES: usize = 50;
/// A client's bytes in one window.
pub const BYTES: usize = 100_000;
/// Messages waiting for a client. Any more are dropped, as the protocol allows.
pub const QUEUE: usize = 64;
/// The bytes of those that each client may have, whatever the others do.
pub const QUEUE_BYTES: usize = 32 * 1024;
/// The bytes beyond that, for all clients together.
pub const SHARED_QUEUE_BYTES: usize = 8 << 20;

/// The topics of one client.
pub const SUBSCRIPTIONS: usize = 32;
/// A topic's name.
pub const TOPIC_BYTES: usize = 64;
/// Retained messages. The oldest makes way.
pub const RETAINED: usize = 1024;
/// Their bytes in all.
pub const RETAINED_BYTES: usize = 8 << 20;
