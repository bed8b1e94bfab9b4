//! The shape of the command's source, as its `main.rs` describes it.

const LAYERS: [&str; 6] = ["args", "commands", "games", "execution", "input", "output"];

#[test]
fn a_module_uses_only_those_below_it() {
    for (at, layer) in LAYERS.iter().enumerate() {
        for entry in walkdir::WalkDir::new(format!("{}/src/{layer}", env!("CARGO_MANIFEST_DIR"))) {
            let path = entry.unwrap().into_path();
            let code =
                if path.is_file() { std::fs::read_to_string(&path).unwrap() } else { continue };
            for used in code.split("crate::").skip(1) {
                let is_below = LAYERS[at..].iter().any(|lower| used.starts_with(lower));
                assert!(is_below, "{path:?} uses {:?}", used.lines().next());
            }
        }
    }
}
