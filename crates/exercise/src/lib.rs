//! Python exercises: their tasks, boards, harness and verdicts.
