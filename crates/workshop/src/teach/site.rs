//! The address at which students find Ninefold.

/// Why an address would make links that lead nowhere.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SiteError {
    #[error("The address of Ninefold must start with https:// or http://.")]
    NoScheme,
    #[error("The address of Ninefold needs a server's name, as in https://example.edu/ninefold/.")]
    NoServer,
    #[error(
        "The address of Ninefold ends in the file “{0}”. Give the folder that has Ninefold's \
         index.html, with a / at its end."
    )]
    File(String),
}

/// The folder that `address` names. It ends in `/`.
pub fn folder(address: &str) -> Result<String, SiteError> {
    let address = address.trim().split(['#', '?']).next().unwrap_or_default();
    let (scheme, rest) = address.split_once("://").ok_or(SiteError::NoScheme)?;
    let scheme = scheme.to_ascii_lowercase();
    if scheme != "https" && scheme != "http" {
        return Err(SiteError::NoScheme);
    }
    let (server, path) = rest.split_once('/').unwrap_or((rest, ""));
    let is_odd = |c: char| !c.is_alphanumeric() && !"-._:[]".contains(c);
    if !server.starts_with(|c: char| c.is_alphanumeric() || c == '[') || server.contains(is_odd) {
        return Err(SiteError::NoServer);
    }
    let path = path.strip_suffix("index.html").unwrap_or(path);
    let last = path.rsplit('/').next().unwrap_or_default();
    if last.rsplit_once('.').is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic)) {
        return Err(SiteError::File(last.into()));
    }
    let address = format!("{scheme}://{server}/{}", path.replace(' ', "%20"));
    Ok(format!("{}/", address.trim_end_matches('/')))
}

#[test]
fn an_address_names_a_server_and_a_folder() {
    for (address, expected) in [
        (" HTTPS://example.edu", Ok("https://example.edu/")),
        ("http://[::1]:8080/n/index.html?x#/teach", Ok("http://[::1]:8080/n/")),
        ("https://example.edu/cs 1/v1.2", Ok("https://example.edu/cs%201/v1.2/")),
        ("https://example.edu/a.b/", Ok("https://example.edu/a.b/")),
        ("example.edu", Err(SiteError::NoScheme)),
        ("javascript://alert(1)", Err(SiteError::NoScheme)),
        ("https://", Err(SiteError::NoServer)),
        ("https:///n", Err(SiteError::NoServer)),
        ("https://my site/", Err(SiteError::NoServer)),
        ("https://example.edu/ninefold.html", Err(SiteError::File("ninefold.html".into()))),
    ] {
        assert_eq!(folder(address), expected.map(String::from), "{address}");
    }
}
