use ninefold_core::lightup::{Board, CellContent, Field, GAME, LightUp};

use crate::read;

pub fn a_real_save_keeps_its_lights_and_marks() {
    let position: LightUp = read(&GAME, &ninefold_reference::text("lightup/tatham.sav"), "", "");
    assert_eq!(position.cells_with(CellContent::Light), [1, 3, 9, 13, 21, 31, 40]);
    assert_eq!(position.cells_with(CellContent::Mark).len(), 8);
}

pub fn links_read_as_pzprjs_reads_them() {
    let text = ninefold_reference::text("lightup/puzzlink.jsonl");
    for line in text.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let position: LightUp = read(&GAME, case["input"].as_str().unwrap(), "", "");
        let symbol = |(cell, field): (usize, &Field)| match field {
            Field::Empty if position.at(cell) == Some(CellContent::Mark) => '+',
            Field::Empty => '.',
            Field::Light => 'L',
            Field::Block => 'B',
            Field::Clue(number) => char::from(b'0' + number),
        };
        let cells: String = position.board().fields().iter().enumerate().map(symbol).collect();
        assert_eq!(case["cells"], cells, "{line}");
        assert_eq!(case["cols"], position.board().size().cols, "{line}");
    }
}

pub fn published_links_are_read_and_written_to_the_letter() {
    for row in ninefold_reference::table("lightup/janko.tsv") {
        let board: Board = row["board"].parse().unwrap();
        assert_eq!(read::<LightUp>(&GAME, &row["puzzlink"], "", "").board(), &board);
        assert_eq!(GAME.write("puzzlink", &LightUp::new(board)).unwrap(), row["puzzlink"]);
    }
}
