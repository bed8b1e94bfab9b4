use crate::{Refusal, refuse};

/// A file's decoded text, without the NULs that UTF-16 leaves when it has no byte-order mark. A
/// file that isn't text is refused. There is no limit to the length.
///
/// ```
/// # use ninefold_core::text::scrub;
/// assert_eq!(scrub("3\0:\0B\0")?, "3:B");
/// assert!(scrub("PK\x03\x04\x14\0\0\0").is_err());
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub fn scrub(text: &str) -> Result<String, Refusal> {
    // Such a file has its NULs one at a time. A run of them stays, and shows a binary file.
    let text = if text.contains("\0\0") { text.into() } else { text.replace('\0', "") };
    check_is_text(&text)?;
    Ok(text)
}

/// Refuses the control characters that only a binary file has.
pub(super) fn check_is_text(text: &str) -> Result<(), Refusal> {
    if text.bytes().any(|byte| byte < b'\t') {
        refuse!("This isn't a text file. Save it as plain text or CSV.");
    }
    Ok(())
}
