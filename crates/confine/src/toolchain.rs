//! What a program needs of the machine: the system, and interpreters or compilers wherever they are.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use crate::Access;

#[cfg(not(target_os = "macos"))]
const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/proc",
    "/sys",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
];
/// `/System` itself has the users' files in it, under `Volumes`.
#[cfg(target_os = "macos")]
const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/etc",
    "/opt",
    "/Library",
    "/Applications",
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot",
    "/var/db",
    "/var/select",
    "/nix/store",
];

/// What root could read of the system, and no program needs.
const SYSTEM_SECRETS: [&str; 6] = [
    "/etc/shadow",
    "/etc/shadow-",
    "/etc/gshadow",
    "/etc/gshadow-",
    "/etc/ssh",
    "/etc/ssl/private",
];

/// What a script may call though the command doesn't name it.
const USUAL_TOOLS: [&str; 14] = [
    "python3", "python", "pypy3", "java", "javac", "node", "cc", "c++", "gcc", "g++", "clang",
    "make", "rustc", "ruby",
];

/// A folder with one of these holds nothing but tools: conda's, pyenv's and its kin's, a JDK, or Go.
const INSTALLATION_MARKS: [&str; 4] = ["conda-meta", "shims", "lib/modules", "pkg/tool"];

/// What tools need of any other folder with a `bin`. `~/.local`, say, has private files too.
const INSTALLATION_PARTS: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/// The variables that a program keeps, beside those that begin with `LC_`.
const KEPT_VARIABLES: [&str; 9] = [
    "LANG",
    "TZ",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "PYENV_VERSION",
    "DEVELOPER_DIR",
    "SDKROOT",
];

/// The files and the variables with which programs can run.
pub struct Toolchain {
    /// What must be readable.
    pub access: Access,
    /// A clean environment, which has neither `HOME` nor `TMPDIR`.
    pub environment: Vec<(OsString, OsString)>,
    /// The folders of `PATH`.
    search_path: Vec<PathBuf>,
    private: Vec<PathBuf>,
}

impl Toolchain {
    /// The system, the usual tools, and those of a command's `words` that are programs. None of the
    /// `private` folders becomes readable as a whole, even if it is within the system.
    pub fn find<'a>(words: impl Iterator<Item = &'a str>, private: &[PathBuf]) -> Self {
        let search_path = env::var_os("PATH").unwrap_or_default();
        let search_path = env::split_paths(&search_path).flat_map(path::absolute).collect();
        let secrets = SYSTEM_SECRETS.iter().flat_map(fs::canonicalize);
        let private = private.iter().cloned().chain(secrets).collect();
        let mut found =
            Self { access: Access::default(), environment: Vec::new(), search_path, private };
        SYSTEM.iter().for_each(|folder| found.allow(Path::new(folder)));
        for word in words.chain(USUAL_TOOLS) {
            let Some(program) = found.locate(word) else { continue };
            found.allow_program(&program);
            if let Some(interpreter) = interpreter(&program).and_then(|it| found.locate(&it)) {
                found.allow_program(&interpreter);
            }
        }
        found.set_variables();
        found
    }

    /// The executable file that a shell would run for `word`.
    pub fn locate(&self, word: &str) -> Option<PathBuf> {
        match word.contains('/') {
            true => path::absolute(word).ok().filter(|it| is_executable(it)),
            false => self.search_path.iter().map(|it| it.join(word)).find(|it| is_executable(it)),
        }
    }

    fn allow(&mut self, path: &Path) {
        self.access.allow_reading(path, &self.private);
    }

    /// A link, such as a venv's `python3`, needs both its own installation and its target's.
    fn allow_program(&mut self, program: &Path) {
        self.allow(program);
        for file in program.canonicalize().into_iter().chain([program.into()]) {
            file.parent().inspect(|folder| self.allow_installation(folder));
        }
    }

    fn allow_installation(&mut self, programs: &Path) {
        let is_installed = programs.ends_with("bin") || programs.ends_with("shims");
        let Some(root) = programs.parent().filter(|_| is_installed) else { return };
        if env::home_dir().is_some_and(|home| home == root) {
            return;
        }
        if INSTALLATION_MARKS.iter().any(|mark| root.join(mark).exists()) {
            self.allow(root);
        }
        INSTALLATION_PARTS.iter().for_each(|part| self.allow(&root.join(part)));
        // A venv that was made with `--copies` has no link to its Python.
        let settings = fs::read_to_string(root.join("pyvenv.cfg")).unwrap_or_default();
        let base =
            settings.lines().find_map(|line| Path::new(line.strip_prefix("home = ")?).parent());
        if let Some(base) = base {
            INSTALLATION_PARTS.iter().for_each(|part| self.allow(&base.join(part)));
        }
    }

    fn set_variables(&mut self) {
        let is_kept = |name: &str| KEPT_VARIABLES.contains(&name) || name.starts_with("LC_");
        self.environment.push(("LANG".into(), "C.UTF-8".into()));
        self.environment.extend(pyenv_version().map(|it| ("PYENV_VERSION".into(), it.into())));
        self.environment
            .extend(env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_kept)));
        self.environment.extend(env::join_paths(&self.search_path).map(|it| ("PATH".into(), it)));
        // These are found through the home folder, and the program has another.
        let home = env::home_dir().unwrap_or_default();
        for (name, usual, parts) in [
            ("PYTHONUSERBASE", ".local", &["lib"][..]),
            ("RUSTUP_HOME", ".rustup", &["toolchains", "settings.toml"]),
        ] {
            let folder = env::var_os(name).map_or_else(|| home.join(usual), PathBuf::from);
            parts.iter().for_each(|part| self.allow(&folder.join(part)));
            self.environment.push((name.into(), folder.into()));
        }
    }
}

/// The Python that `pyenv local` has chosen for the current folder.
fn pyenv_version() -> Option<String> {
    let here = env::current_dir().ok()?;
    let text =
        here.ancestors().find_map(|it| fs::read_to_string(it.join(".python-version")).ok())?;
    let versions = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    Some(Vec::from_iter(versions).join(":"))
}

/// The program that the `#!` line of `script` names.
fn interpreter(script: &Path) -> Option<String> {
    let mut start = Vec::new();
    File::open(script).ok()?.take(256).read_to_end(&mut start).ok()?;
    let line = String::from_utf8_lossy(start.strip_prefix(b"#!")?);
    let mut words = line.lines().next()?.split_whitespace();
    words.find(|word| !word.ends_with("/env") && !word.starts_with('-')).map(String::from)
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file()
}
