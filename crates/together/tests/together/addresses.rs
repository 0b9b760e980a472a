//! Invitations and brokers' addresses, as people paste and type them.

use cangua_together::{
    Broker, BrokerError, Device, GameOptions, Invitation, InvitationError, Rider,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::room::riders;

fn invitation(broker: &str) -> Invitation {
    let host = Device::host([1; 32], broker.parse().unwrap(), GameOptions::default(), riders(1));
    host.invitation().clone()
}

#[test]
fn an_invitation_is_found_in_whatever_is_pasted() {
    let longest = format!("wss://example.org/{}", "a".repeat(142));
    for broker in ["wss://example.org:8884/mqtt", "ws://a", "ws://ab", "ws://abc", &longest] {
        let invitation = invitation(broker);
        let (code, link) =
            (invitation.to_string(), invitation.link("https://example.org/table-games/"));
        for text in [
            code.clone(),
            link.clone(),
            format!("\u{feff}  {link}\r\n"),
            format!("Vào chơi cá ngựa nhé: “{link}”. Nhanh lên"),
            format!("{code} come and play"),
            format!("{}\r\n{}\u{200b}{}", &code[..20], &code[20..50], &code[50..]),
            link.replace('#', "%23"),
        ] {
            assert_eq!(text.parse(), Ok(invitation.clone()), "{text}");
        }
    }
}

#[test]
fn an_invitation_names_its_host_and_ends_in_a_letter() {
    let long = "Công Tằng Tôn Nữ Nguyễn Thị Ánh Tuyết";
    for (seed, (name, shown)) in
        (0..).zip([("Bà", "Bà"), (long, "Nữ Nguyễn Thị Ánh Tuyết")].repeat(50))
    {
        let riders = vec![Rider { name: name.into(), id: None }];
        let broker = format!("wss://example.org/{}", "a".repeat(142 - usize::from(seed % 3)));
        let host =
            Device::host([seed; 32], broker.parse().unwrap(), GameOptions::default(), riders);
        let code = host.invitation().to_string();
        assert!(code.ends_with(|last: char| last.is_ascii_alphabetic()));
        assert_eq!(code.parse::<Invitation>().unwrap().host_name(), shown);
    }
}

#[test]
fn a_wrong_invitation_says_what_is_wrong() {
    let code = invitation("wss://example.org").to_string();
    let parse = |text: &str| text.parse::<Invitation>().unwrap_err();
    assert_eq!(parse(""), InvitationError::Missing);
    assert_eq!(parse("https://example.org/"), InvitationError::Missing);
    for end in "table-".len()..code.len() - 1 {
        assert_eq!(parse(&code[..end]), InvitationError::Damaged);
    }
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..3000 {
        let mut messages: Vec<char> = code.chars().collect();
        let at = rng.random_range(0..messages.len() - 1);
        messages[at] = char::from_u32(rng.random_range(0..0x180)).unwrap();
        let text: String = messages.into_iter().collect();
        assert_eq!(text.parse::<Invitation>().is_ok(), text == code, "{text}");
    }
}

#[test]
fn a_broker_is_read_as_it_is_typed() {
    let parse = |text: &str| text.parse::<Broker>().map(|broker| broker.to_string());
    assert_eq!(parse(" WSS://Example.org:8884/Mqtt\n").unwrap(), "wss://example.org:8884/Mqtt");
    assert_eq!(parse("example.org:8884").unwrap(), "wss://example.org:8884/");
    assert_eq!(parse("ws://[::1]").unwrap(), "ws://[::1]/");
    assert_eq!(parse("ws://[::1]:80/").unwrap(), "ws://[::1]:80/");
    for text in ["mqtt://example.org", "https://example.org"] {
        assert_eq!(parse(text), Err(BrokerError::Scheme));
    }
    assert_eq!(parse("a.org, ws://b:1").unwrap(), "wss://a.org/,ws://b:1/");
    for text in [
        "",
        "foo",
        "a.org,",
        "ws://",
        "ws://:80",
        "ws://a:99999",
        "ws://a b",
        "ws://me:pw@a",
        "ws://a/#b",
    ] {
        assert_eq!(parse(text), Err(BrokerError::Malformed), "{text}");
    }
    assert_eq!(parse(&"a.".repeat(100)), Err(BrokerError::TooLong));
}
