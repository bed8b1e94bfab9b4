//! The system calls that lead around Landlock.

use std::env::consts::ARCH;

use landlock::ABI;
use nix::libc;
use seccompiler::SeccompCmpOp::{Eq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// On x86-64, each call has a second number with this bit set.
const X32: i64 = 0x4000_0000;

/// Makes those calls fail in this thread, beside a Landlock of version `abi`.
pub fn apply(abi: ABI) -> Result<(), seccompiler::Error> {
    let first_argument = |comparison, value: i32| {
        let value = value.cast_unsigned().into();
        SeccompRule::new(vec![SeccompCondition::new(
            0,
            SeccompCmpArgLen::Dword,
            comparison,
            value,
        )?])
    };
    // Local sockets serve a program's own processes, once Landlock can keep it from all others.
    let sockets =
        if abi >= ABI::V9 { vec![first_argument(Ne, libc::AF_UNIX)?] } else { Vec::new() };
    // A call with no rule always fails.
    let mut denied = vec![
        (libc::SYS_socket, sockets),
        // It can open sockets too.
        (libc::SYS_io_uring_setup, Vec::new()),
        // Every process of the user.
        (libc::SYS_kill, vec![first_argument(Eq, -1)?]),
    ];
    // The user's keys, and what would outlast the run.
    let keys = [libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key];
    let lasting = [libc::SYS_shmget, libc::SYS_shmat, libc::SYS_msgget, libc::SYS_semget];
    denied.extend(keys.into_iter().chain(lasting).map(|call| (call, Vec::new())));
    if abi < ABI::V3 {
        denied.push((libc::SYS_truncate, Vec::new()));
    }
    let both =
        |(call, rules): (i64, Vec<SeccompRule>)| [(call | X32, rules.clone()), (call, rules)];
    let filter = SeccompFilter::new(
        denied.into_iter().flat_map(both).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES.cast_unsigned()),
        ARCH.try_into()?,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
