//! The part of MQTT 3.1.1 that a mailbox needs: messages sent at most once, some of them retained.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{PacketBuildResult, PacketBuilder, RawPacket};
use mqtt_protocol_core::mqtt::packet::v3_1_1::{
    Connack, Connect, Disconnect, Pingreq, Pingresp, Publish, Suback, Subscribe,
};
use mqtt_protocol_core::mqtt::packet::{
    DecodeResult, PacketType, Qos, SubEntry, SubOpts, VariableByteInteger,
};
use mqtt_protocol_core::mqtt::result_code::{ConnectReturnCode, MqttError, SubackReturnCode};

use crate::{MAX_MESSAGE_BYTES, Post};

/// The longest packet that is read: a message and its topic.
pub const MAX_PACKET_BYTES: usize = MAX_MESSAGE_BYTES + 256;
/// The seconds of silence after which a broker may drop a client.
const KEEP_ALIVE: u16 = 30;
const MAX_HEADER_BYTES: usize = 5;
const VERSION_3_1_1: u8 = 4;

/// One packet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packet {
    /// A client's greeting, with its name.
    Connect(String),
    /// Whether the broker lets it in.
    Welcome(bool),
    /// A request's number, and the topics asked for.
    Subscribe(u16, Vec<String>),
    /// That number, and whether each topic is granted.
    Subscribed(u16, Vec<bool>),
    /// A message, in either direction.
    Publish(Post),
    /// A client asks whether the broker is there.
    Ping,
    /// It is.
    Pong,
    /// A client leaves.
    Disconnect,
}

/// Bytes that are not such a packet, or a packet that cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the packet is malformed, too long, or of a kind that a mailbox does not take")]
pub struct BadPacket;

impl From<MqttError> for BadPacket {
    fn from(_: MqttError) -> BadPacket {
        BadPacket
    }
}

impl Packet {
    /// Its bytes on the wire.
    pub fn encode(&self) -> Result<Vec<u8>, BadPacket> {
        Ok(match self {
            Packet::Connect(name) => {
                let connect = Connect::builder().client_id(name.as_str())?.clean_session(true);
                connect.keep_alive(KEEP_ALIVE).build()?.to_continuous_buffer()
            }
            Packet::Welcome(is_welcome) => {
                let code = match is_welcome {
                    true => ConnectReturnCode::Accepted,
                    false => ConnectReturnCode::NotAuthorized,
                };
                let answer = Connack::builder().session_present(false).return_code(code);
                answer.build()?.to_continuous_buffer()
            }
            Packet::Subscribe(id, topics) => {
                let entries =
                    topics.iter().map(|topic| SubEntry::new(topic.as_str(), SubOpts::new()));
                let entries = entries.collect::<Result<Vec<_>, _>>()?;
                Subscribe::builder().packet_id(*id).entries(entries).build()?.to_continuous_buffer()
            }
            Packet::Subscribed(id, granted) => {
                let code = |is_granted: &bool| match is_granted {
                    true => SubackReturnCode::SuccessMaximumQos0,
                    false => SubackReturnCode::Failure,
                };
                let answer = Suback::builder().packet_id(*id);
                answer
                    .return_codes(granted.iter().map(code).collect())
                    .build()?
                    .to_continuous_buffer()
            }
            Packet::Publish(Post { topic, payload, retain }) => {
                let publish = Publish::builder().topic_name(topic.as_str())?.qos(Qos::AtMostOnce);
                publish.retain(*retain).payload(payload.as_slice()).build()?.to_continuous_buffer()
            }
            Packet::Ping => Pingreq::new().to_continuous_buffer(),
            Packet::Pong => Pingresp::new().to_continuous_buffer(),
            Packet::Disconnect => Disconnect::new().to_continuous_buffer(),
        })
    }

    fn decode(raw: &RawPacket) -> Result<Packet, BadPacket> {
        let data = raw.data_as_slice();
        Ok(match PacketType::try_from(raw.packet_type()).map_err(|_| BadPacket)? {
            PacketType::Connect => match Connect::parse(data)?.0 {
                connect if connect.protocol_version() == VERSION_3_1_1 => {
                    Packet::Connect(connect.client_id().to_owned())
                }
                _ => return Err(BadPacket),
            },
            PacketType::Connack => Packet::Welcome(
                Connack::parse(data)?.0.return_code() == ConnectReturnCode::Accepted,
            ),
            PacketType::Subscribe => {
                let (request, _) = Subscribe::parse(data)?;
                let topics = request.entries().iter().map(|entry| entry.topic_filter().to_owned());
                Packet::Subscribe(request.packet_id(), topics.collect())
            }
            PacketType::Suback => {
                let (answer, _) = Suback::parse(data)?;
                let granted = answer.return_codes().into_iter().map(|code| code.is_success());
                Packet::Subscribed(answer.packet_id(), granted.collect())
            }
            PacketType::Publish => match Publish::parse(raw.flags(), data.into())?.0 {
                publish if publish.qos() == Qos::AtMostOnce => Packet::Publish(Post {
                    topic: publish.topic_name().to_owned(),
                    payload: publish.payload().as_slice().to_vec(),
                    retain: publish.retain(),
                }),
                _ => return Err(BadPacket),
            },
            PacketType::Pingreq => Packet::Ping,
            PacketType::Pingresp => Packet::Pong,
            PacketType::Disconnect => Packet::Disconnect,
            _ => return Err(BadPacket),
        })
    }
}

/// Finds the packets in a stream, however it is cut into frames.
pub struct Reader {
    builder: PacketBuilder,
    skips_long: bool,
    /// The first bytes of the packet in hand, which give its kind and length.
    header: Vec<u8>,
    /// How much of a message that is being passed over has yet to come.
    to_skip: usize,
}

impl Default for Reader {
    fn default() -> Reader {
        let builder = PacketBuilder::with_maximum_packet_size(MAX_PACKET_BYTES as u32);
        Reader { builder, skips_long: false, header: Vec::new(), to_skip: 0 }
    }
}

impl Reader {
    /// A reader that passes over a message that is too long. For a client, that is a stranger's
    /// doing and not the broker's, and would come again with each new connection.
    pub fn skipping_long_messages() -> Reader {
        Reader { skips_long: true, ..Reader::default() }
    }

    /// The packets that `bytes` complete. After an error the stream is of no more use.
    pub fn feed(&mut self, mut bytes: &[u8]) -> Result<Vec<Packet>, BadPacket> {
        let mut packets = Vec::new();
        loop {
            let skipped = self.to_skip.min(bytes.len());
            self.to_skip -= skipped;
            let mut cursor = Cursor::new(&bytes[skipped..]);
            let result = self.builder.feed(&mut cursor);
            let (read, rest) = bytes[skipped..].split_at(cursor.position() as usize);
            self.header.extend(read.iter().take(MAX_HEADER_BYTES - self.header.len()));
            match result {
                PacketBuildResult::Complete(raw) => packets.push(Packet::decode(&raw)?),
                PacketBuildResult::Incomplete => return Ok(packets),
                PacketBuildResult::Error(MqttError::PacketTooLarge) if self.skips_long => {
                    self.to_skip = message_length(&self.header).ok_or(BadPacket)?;
                }
                PacketBuildResult::Error(_) => return Err(BadPacket),
            }
            self.header.clear();
            bytes = rest;
        }
    }
}

/// How many bytes follow a header, if it is a message's.
fn message_length(header: &[u8]) -> Option<usize> {
    let (kind, length) = header.split_first()?;
    match (PacketType::try_from(kind >> 4), VariableByteInteger::decode_stream(length)) {
        (Ok(PacketType::Publish), DecodeResult::Ok(length, _)) => Some(length.to_u32() as usize),
        _ => None,
    }
}
