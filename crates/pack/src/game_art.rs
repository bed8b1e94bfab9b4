//! Finds the styles and art that each folder in `src/games/` brings. All three kinds are optional.
//!
//! - `*.css`: joined after the shared sheets. The sheet with the folder's name comes first, and the
//!   others follow in the order of their names.
//! - `sprite.svg`: put into the page, so that any view can `<use>` its symbols.
//! - `pictures/*.svg`: files of the release under their own names, fetched when they are shown.

use std::path::{Path, PathBuf};

use crate::{Result, folder};

/// What all the games bring.
#[derive(Default)]
pub struct GameArt {
    /// The style sheets, in the order of the cascade.
    pub styles: String,
    /// The sprites, as SVG elements.
    pub sprites: String,
    /// The name and bytes of each picture.
    pub pictures: Vec<(String, Vec<u8>)>,
}

impl GameArt {
    /// Looks in every game's folder, in the order of their names.
    pub fn find(project: &Path) -> Result<Self> {
        let mut art = Self::default();
        for game in folder::list(&project.join("src/games"))? {
            if game.is_dir() {
                art.add(&game)?;
            }
        }
        Ok(art)
    }

    fn add(&mut self, game: &Path) -> Result<()> {
        self.styles += &folder::join(style_sheets(game)?)?;
        let sprite = game.join("sprite.svg");
        if sprite.exists() {
            self.sprites += &folder::join([sprite])?;
        }
        let pictures = game.join("pictures");
        if pictures.exists() {
            self.pictures.extend(folder::read(&pictures)?);
        }
        Ok(())
    }
}

fn style_sheets(game: &Path) -> Result<Vec<PathBuf>> {
    let mut sheets = folder::list(game)?;
    sheets.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|sheet| sheet.file_stem() != game.file_name());
    Ok(sheets)
}
