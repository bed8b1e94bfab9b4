use serde::{Deserialize, Serialize};
use serde_with::As;
use serde_with::base64::Base64;

/// Asks for the text of a file's bytes, in whichever encoding it was saved.
///
/// The tables of the encodings would be a fifth of the players' binary, so the engine has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decode(#[serde(with = "As::<Base64>")] pub Vec<u8>);
