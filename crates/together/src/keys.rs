//! A device's keys at one table, and the cipher.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use ed25519_dalek::{Signer, SigningKey};
use serde::{Deserialize, Serialize};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::hash::{Hash, hash, head};

/// What a device is known by at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeviceId([u8; 8]);

impl DeviceId {
    pub(crate) fn text(self) -> String {
        URL_SAFE_NO_PAD.encode(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature([u8; 32], [u8; 32]);

/// The public key that checks a device's signatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct VerifyingKey(pub [u8; 32]);

impl VerifyingKey {
    pub fn tag(&self) -> DeviceId {
        DeviceId(head(&hash("tag", &[&self.0])))
    }

    pub fn signed(&self, what: &Hash, signature: &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_components(signature.0, signature.1);
        ed25519_dalek::VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(what, &signature).is_ok())
    }
}

/// A device's public keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PublicKeys {
    pub verifying_key: VerifyingKey,
    exchange: [u8; 32],
}

impl PublicKeys {
    /// Whether a secret that is shared with it is one. A few keys make it zeros for everyone.
    pub fn is_sound(&self) -> bool {
        x25519([1; 32], self.exchange) != [0; 32]
    }
}

/// All that derives from a device's secret.
pub(crate) struct Keys {
    secret: Hash,
    signing: SigningKey,
    pub public: PublicKeys,
    pub tag: DeviceId,
}

impl Keys {
    pub fn new(secret: Hash) -> Keys {
        let signing = SigningKey::from_bytes(&hash("signing key", &[&secret]));
        let verifying_key = VerifyingKey(signing.verifying_key().to_bytes());
        let exchange = x25519(hash("exchange key", &[&secret]), X25519_BASEPOINT_BYTES);
        let public = PublicKeys { verifying_key, exchange };
        Keys { secret, signing, public, tag: verifying_key.tag() }
    }

    pub fn sign(&self, what: &Hash) -> Signature {
        let signature = self.signing.sign(what);
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }

    /// The last link of the chain that this device deals in `game`.
    pub fn seed(&self, game: &Hash) -> Hash {
        hash("seed", &[&self.secret, game])
    }

    /// A secret that only this device and `other` can work out, unless its keys are not sound.
    pub fn shared_with(&self, other: &PublicKeys) -> Option<Hash> {
        let shared = x25519(hash("exchange key", &[&self.secret]), other.exchange);
        (shared != [0; 32]).then_some(shared)
    }
}

pub(crate) fn encrypt(key: &Hash, nonce: [u8; 12], plain: &[u8]) -> Vec<u8> {
    let cipher = ChaCha20Poly1305::new(key.into());
    cipher.encrypt(&nonce.into(), plain).expect("a message is far shorter than the cipher's limit")
}

pub(crate) fn decrypt(key: &Hash, nonce: [u8; 12], sealed: &[u8]) -> Option<Vec<u8>> {
    ChaCha20Poly1305::new(key.into()).decrypt(&nonce.into(), sealed).ok()
}
