//! All that is worked out from a side's secret and the invitation, and the envelope that a message travels in.
//!
//! An envelope is a nonce, and then this under ChaCha20-Poly1305: the version, the author's key, an Ed25519 signature,
//! and the message with zeros after it. The cipher keeps out whoever lacks the invitation, and the signature keeps those
//! who have it from speaking for each other.
//!
//! Every later version must begin in the same way, and its signature must cover its version number too. So only a
//! player can tell the other that their page is out of date.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use sha2::{Digest as _, Sha256};

use super::{Digest, Key, Message, Reveal, Secret};

const VERSION: u8 = 1;
const NONCE_BYTES: usize = 12;
/// Every message of a kind is padded to one length, so that its size tells the relay nothing.
const TRANSCRIPT_BYTES: usize = 927;
const PRESENCE_BYTES: usize = 8;
/// The size of a transcript with its nonce, version, key, signature and tag.
const LARGEST_ENVELOPE: usize = NONCE_BYTES + 1 + 32 + 64 + TRANSCRIPT_BYTES + 16;

/// Each use of the hash has a `purpose` of its own, so that none can stand in for another.
pub(super) fn hash(purpose: &str, parts: &[&[u8]]) -> Digest {
    let begun = Sha256::new().chain_update("kletka ").chain_update(purpose).chain_update([0]);
    parts.iter().fold(begun, |hash, part| hash.chain_update(part)).finalize().into()
}

/// A commitment names the author and the round, so that neither side can copy the other's, or use one twice.
pub(super) fn commitment(author: &Key, round: u16, reveal: &Reveal) -> Digest {
    hash("fleet", &[author, &round.to_le_bytes(), &reveal.fleet.to_le_bytes(), &reveal.salt])
}

fn prefix<const BYTES: usize>(digest: Digest) -> [u8; BYTES] {
    std::array::from_fn(|index| digest[index])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpenError {
    /// The envelope is damaged or forged, or belongs to another match.
    Foreign,
    /// The envelope is of a later version, and is signed with this key.
    Newer(Key),
}

pub struct Keys {
    secret: Secret,
    signer: SigningKey,
    invitation: Key,
    cipher: ChaCha20Poly1305,
}

impl Keys {
    /// Without an invitation these are the keys of a host, whose own key is the invitation.
    pub fn new(secret: Secret, invitation: Option<Key>) -> Self {
        let signer = SigningKey::from_bytes(&hash("signer", &[&secret.0]));
        let invitation = invitation.unwrap_or(signer.verifying_key().to_bytes());
        let cipher = ChaCha20Poly1305::new(&hash("cipher", &[&invitation]).into());
        Self { secret, signer, invitation, cipher }
    }

    pub fn author(&self) -> Key {
        self.signer.verifying_key().to_bytes()
    }

    fn room(&self) -> String {
        format!("kletka/{}", BASE64_URL_SAFE_NO_PAD.encode(prefix::<15>(hash("room", &[&self.invitation]))))
    }

    /// Each author has a topic of their own, so that a third person cannot displace a player's transcript by mistake.
    pub fn topic(&self) -> String {
        self.topic_of(&self.author())
    }

    pub(in crate::sea) fn topic_of(&self, author: &Key) -> String {
        let seat = prefix::<6>(hash("seat", &[&self.invitation, author]));
        format!("{}/{}", self.room(), BASE64_URL_SAFE_NO_PAD.encode(seat))
    }

    /// The filter matches the topics of all who have the invitation.
    pub fn filter(&self) -> String {
        self.room() + "/+"
    }

    pub(super) fn share_of_the_toss(&self) -> Digest {
        hash("share", &[&self.secret.0])
    }

    /// What will be revealed at the end of this round. `fleet` is a [code](crate::sea::Fleet::code).
    pub fn reveal(&self, round: u16, fleet: u128) -> Reveal {
        Reveal { fleet, salt: prefix(hash("salt", &[&self.secret.0, &round.to_le_bytes()])) }
    }

    pub fn commitment(&self, round: u16, fleet: u128) -> Digest {
        commitment(&self.author(), round, &self.reveal(round, fleet))
    }

    pub fn seal(&self, message: &Message) -> Vec<u8> {
        self.seal_as(VERSION, message)
    }

    /// Seals a message under any version number.
    pub fn seal_as(&self, version: u8, message: &Message) -> Vec<u8> {
        let mut content = postcard::to_allocvec(message).expect("a message is plain data");
        let padded =
            if matches!(message, Message::Transcript(_)) { TRANSCRIPT_BYTES } else { PRESENCE_BYTES };
        content.resize(padded.max(content.len()), 0);
        let signature = self.signer.sign(&self.signed_part(version, &content)).to_bytes();
        let plain = [&[version], &self.author()[..], &signature, &content].concat();
        // A nonce that follows from the text is never used for two texts, whatever becomes of storage.
        let nonce: [u8; NONCE_BYTES] = prefix(hash("nonce", &[&self.secret.0, &plain]));
        let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).expect("a message is short enough");
        [&nonce[..], &sealed].concat()
    }

    /// The author's key, and what they wrote.
    pub fn open(&self, envelope: &[u8]) -> Result<(Key, Message), OpenError> {
        let plain = self.decrypt(envelope).ok_or(OpenError::Foreign)?;
        let (&version, signed) = plain.split_first().ok_or(OpenError::Foreign)?;
        let (author, content) = self.verify(version, signed).ok_or(OpenError::Foreign)?;
        match version {
            VERSION => Ok((author, postcard::from_bytes(content).map_err(|_| OpenError::Foreign)?)),
            0 => Err(OpenError::Foreign),
            _ => Err(OpenError::Newer(author)),
        }
    }

    fn decrypt(&self, envelope: &[u8]) -> Option<Vec<u8>> {
        if envelope.len() > LARGEST_ENVELOPE {
            return None;
        }
        let (nonce, sealed) = envelope.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher.decrypt(&(*nonce).into(), sealed).ok()
    }

    /// The author's key, and the content that they signed.
    fn verify<'a>(&self, version: u8, signed: &'a [u8]) -> Option<(Key, &'a [u8])> {
        let (author, rest) = signed.split_first_chunk()?;
        let (signature, content) = rest.split_first_chunk()?;
        let signed_part = self.signed_part(version, content);
        VerifyingKey::from_bytes(author)
            .ok()?
            .verify_strict(&signed_part, &Signature::from_bytes(signature))
            .ok()?;
        Some((*author, content))
    }

    fn signed_part(&self, version: u8, content: &[u8]) -> Digest {
        if version == VERSION {
            hash("message", &[&self.invitation, content])
        } else {
            hash("versioned message", &[&self.invitation, &[version], content])
        }
    }
}
