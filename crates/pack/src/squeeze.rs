//! Makes the players' binary a fifth smaller than gzip alone would.
//!
//! WebAssembly mixes opcodes with locals, offsets and addresses, which hides the repetitions in
//! each from gzip. So the operands of each opcode go into a stream of their own first.
//! `static/scripts/unsqueeze.js` puts them back, and knows nothing of WebAssembly to do it.
//!
//! The result is the gzip of the module's length, each stream's length, and the streams, with the
//! lengths as 32-bit little-endian numbers. Stream N below 256 has the first operands of opcode N.

use wasmparser::{Parser, Payload};

use crate::Result;

/// No opcode. It stands for a run of bytes that its stream has whole, after their length.
const VERBATIM: usize = 255;
/// The stream of opcodes.
const OPCODES: usize = 256;
/// The stream of second operands, which are offsets into memory.
const SECONDS: usize = 257;
/// The stream that says for each opcode how many operands it has.
const COUNTS: usize = 258;

/// The squeezed form of a module.
pub fn squeeze(wasm: &[u8]) -> Result<Vec<u8>> {
    let streams = split(wasm)?;
    let lengths = [wasm.len()].into_iter().chain(streams.iter().map(Vec::len));
    let mut joined: Vec<u8> = lengths.flat_map(|length| (length as u32).to_le_bytes()).collect();
    joined.extend(streams.concat());

    let mut zipped = Vec::new();
    let options = zopfli::Options { maximum_block_splits: 100, ..zopfli::Options::default() };
    zopfli::compress(options, zopfli::Format::Gzip, &joined[..], &mut zipped)?;
    Ok(zipped)
}

fn split(wasm: &[u8]) -> Result<Vec<Vec<u8>>> {
    let mut streams = vec![Vec::new(); COUNTS];
    streams.push((0..=u8::MAX).map(|opcode| operands(opcode).unwrap_or(0)).collect());
    let mut done = 0;
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CodeSectionEntry(body) = payload? else { continue };
        let mut reader = body.get_operators_reader()?;
        while !reader.eof() {
            let start = reader.original_position() as usize;
            reader.read()?;
            let end = reader.original_position() as usize;
            // Each operand is a LEB128 number, which ends with its first byte below 128.
            let numbers: Vec<&[u8]> =
                wasm[start + 1..end].split_inclusive(|&byte| byte < 128).collect();
            if operands(wasm[start]).map(usize::from) == Some(numbers.len()) {
                keep_verbatim(&mut streams, &wasm[done..start]);
                streams[OPCODES].push(wasm[start]);
                for (number, stream) in numbers.into_iter().zip([wasm[start].into(), SECONDS]) {
                    streams[stream].extend(number);
                }
                done = end;
            }
        }
    }
    keep_verbatim(&mut streams, &wasm[done..]);
    Ok(streams)
}

/// How many numbers follow `opcode`, if it is one of the plain and common ones.
fn operands(opcode: u8) -> Option<u8> {
    match opcode {
        // unreachable, else, end, return, drop, select, arithmetic
        0x00 | 0x05 | 0x0b | 0x0f | 0x1a | 0x1b | 0x45..=0xc4 => Some(0),
        // blocks, branches, call, variables, integer constants
        0x02..=0x04 | 0x0c | 0x0d | 0x10 | 0x20..=0x26 | 0x41 | 0x42 => Some(1),
        // call_indirect, loads, stores
        0x11 | 0x28..=0x3e => Some(2),
        _ => None,
    }
}

fn keep_verbatim(streams: &mut [Vec<u8>], bytes: &[u8]) {
    for run in bytes.chunks(usize::from(u16::MAX)) {
        streams[OPCODES].push(VERBATIM as u8);
        streams[VERBATIM].extend((run.len() as u16).to_le_bytes());
        streams[VERBATIM].extend(run);
    }
}

/// Numbers the imports that wasm-bindgen ends in a hash, in a module and its script alike. Hashes
/// don't compress. The names keep their length, so nothing else in the module moves.
pub fn number_imports(wasm: &mut [u8], script: &mut String) {
    const HASH: usize = 16;
    let words = script.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let is_hash = |end: &str| end.len() == HASH && end.bytes().all(|byte| byte.is_ascii_hexdigit());
    let hashed =
        words.filter(|word| word.starts_with("__wbg_")).filter_map(|word| word.rsplit('_').next());
    let hashes: Vec<String> = hashed.filter(|end| is_hash(end)).map(String::from).collect();
    for (index, hash) in hashes.iter().enumerate() {
        let number = format!("{index:0HASH$}");
        if let Some(at) = wasm.windows(HASH).position(|window| window == hash.as_bytes()) {
            wasm[at..at + HASH].copy_from_slice(number.as_bytes());
        }
        *script = script.replace(hash, &number);
    }
}

#[test]
fn operands_go_to_the_streams_of_their_opcodes() {
    let head = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x0b\x01\x09\0";
    // i32.const 300, i32.load align=2 offset=8, drop, end
    let streams = split(&[&head[..], b"\x41\xac\x02\x28\x02\x08\x1a\x0b"].concat()).unwrap();
    assert_eq!(streams[OPCODES], b"\xff\x41\x28\x1a\x0b");
    assert_eq!(streams[VERBATIM], [&[23, 0], &head[..]].concat());
    assert_eq!(
        [&streams[0x41][..], &streams[0x28], &streams[SECONDS]],
        [&b"\xac\x02"[..], b"\x02", b"\x08"]
    );
}
