//! Reading and writing pattern files and links.

use std::{collections::BTreeMap, io::Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::ZlibDecoder,
    write::{GzEncoder, ZlibEncoder},
};
use kletka::life::{
    Board, Caption, Cells, Edges, Point, Rule, Saved, Size,
    engine::Choice,
    formats::{Fault, Format, MAX_BYTES, Misreading, Pattern, read, read_link, write, write_link},
};
use proptest::prelude::*;
use serde::Deserialize;

use crate::{cells, common::seeded, figure, read_pasted, reference, reloaded, run};

fn shape(cells: &Cells) -> Cells {
    cells.moved(Point::default() - cells.bounds().unwrap_or_default().corner())
}

fn board(text: &str) -> Board {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}")).board
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The populations are Golly's.
#[derive(Deserialize)]
struct Typed {
    name: String,
    text: String,
    same_as: Option<String>,
    refused: Option<String>,
    #[serde(default)]
    population: BTreeMap<u64, u128>,
}

fn typed() -> Vec<Typed> {
    let lists = [include_str!("../fixtures/typed.json"), include_str!("../fixtures/older.json")];
    lists.into_iter().flat_map(|list| serde_json::from_str::<Vec<Typed>>(list).unwrap()).collect()
}

#[test]
fn what_people_type_opens_as_its_clean_form_or_is_refused_by_name() {
    assert_eq!(typed().len(), 46);
    for Typed { name, text, same_as, refused, population } in typed() {
        if let Some(cause) = refused {
            assert!(refusal(&text).contains(&cause), "{name}: {}", refusal(&text));
            continue;
        }
        let opened = board(&text);
        // The clean form of a History pattern is its live cells.
        let rule =
            if let Rule::History(table) = opened.rule { Rule::Plain(table) } else { opened.rule.clone() };
        let clean = board(&same_as.unwrap());
        assert_eq!(
            (shape(&rule.adopt(&opened.cells, &opened.rule)), &rule, opened.edges),
            (shape(&clean.cells), &clean.rule, clean.edges),
            "{name}"
        );
        for (generations, expected) in population {
            assert_eq!(run(&opened, generations, Choice::Auto).population(), expected, "{name}");
        }
    }
}

#[test]
fn every_format_survives_the_marks_of_editors_and_web_pages() {
    for Typed { name, text, .. } in typed().into_iter().filter(|case| case.refused.is_none()) {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        let forms = [
            text.replace(' ', "\u{a0}").into_bytes(),
            text.replace(' ', "\u{2009}")
                .replace("\r\n", "\n")
                .replace('\n', "\u{200b}\u{2028}")
                .into_bytes(),
            text.replace("\r\n", "\n").replace('\n', " \t\r\n  ").into_bytes(),
            format!("\n\n```\n{text}\n```\n\n").into_bytes(),
            gzip(text.as_bytes()),
            format!("\u{feff}{text}").into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for form in forms {
            assert_eq!(
                read(&form).map(|pattern| shape(&pattern.board.cells)),
                Ok(shape(&board(&text).cells)),
                "{name}"
            );
        }
    }
}

#[test]
fn other_keys_in_the_header_are_passed_over_on_either_side_of_the_rule() {
    let clean = board("x = 3, y = 1, rule = B36/S23:T9,7\n3o!");
    for keys in [
        ", fps = 10, rule = B36/S23:T9,7\n",
        ", rule = B36/S23:T9,7, skip = 1, fps = 2.5\n",
        ",skip=1,rule=HighLife:T9,7,fps=10 ",
    ] {
        assert_eq!(board(&format!("x = 3, y = 1{keys}3o!")), clean, "{keys}");
    }
}

#[test]
fn other_letters_are_cells_only_under_a_header_of_two_states() {
    assert!(refusal("box$zoo").contains("'x'"));
    assert!(refusal("x = 1, y = 1, rule = LifeHistory\npA!").contains("no state 25 in a rule of 7"));
}

#[test]
fn an_offset_line_is_passed_over_before_a_picture_and_refused_within_one() {
    assert_eq!(board("10k5h@!\n.*\n**"), board(".O\nOO"));
    assert!(refusal("!Two pictures\nOO\n9l@!\nOO").starts_with("line 3"));
}

#[test]
fn in_a_picture_without_dots_the_spaces_are_dead_cells() {
    let glider = board(".O\n..O\nOOO").cells;
    for text in [
        " O\n  O\nOOO",
        "!Name: Glider. Typed.\r\n o \r\n  o\r\nooo\r\n",
        "\u{a0}*\n\u{a0}\u{a0}*\n***",
        "     O\n      O\n    OOO",
        "\t O\n\t  O\n\tOOO",
        "\tO\t\n\t\tO\nO\tO\tO",
        "#Life 1.05\n#P 0 0\n *\n  *\n***",
        "#N Glider\n O\n  O\nOOO",
        "```\n O\n  O\nOOO\n```",
        ". O .\n. . O\nO O O",
    ] {
        assert_eq!(shape(&board(text).cells), glider, "{text:?}");
        assert_eq!(shape(&read_pasted(text).unwrap().board.cells), glider, "{text:?}");
    }
    assert_eq!(board("O O\n \n O").cells, board("O.O\n\n.O").cells);
    assert!(refusal("OOO\n\tO\n O").starts_with("line 2: the character '\\t'"));
}

#[test]
fn a_caption_comes_back_from_a_file_with_every_sign_that_was_typed() {
    let signs = "a ```rle b [code]c[/code] 5\u{a0}km \u{2212}3 👩\u{200d}🔬 ```";
    let comments = format!("```\n{signs}\nName: none\nAuthor: nobody\n[/code]");
    for caption in [Caption::new(signs, signs, &comments), Caption::new("", "", &comments)] {
        let pattern = Pattern { board: figure("Glider"), caption };
        for format in Format::ALL {
            assert_eq!(read(write(&pattern, format).unwrap().as_bytes()).unwrap(), pattern, "{format:?}");
        }
        assert_eq!(read_link(&write_link(&pattern).unwrap()).unwrap(), pattern);
    }
    let broken = Pattern { board: figure("Glider"), caption: Caption::new("a\u{2028}b", "", "c\u{2029}3o!") };
    let back = read(write(&broken, Format::Plaintext).unwrap().as_bytes()).unwrap();
    assert_eq!(back, Pattern { caption: Caption::new("a b", "", "c\n3o!"), ..broken });
}

#[test]
fn a_fence_around_a_pattern_is_no_part_of_its_comments() {
    for text in
        ["[code]#C a `b`\n3o!\n#C c[/code]", "```rle\n#C a `b`\n3o!\n#C c```\n", "```!a `b`\nOOO\n!c\n```"]
    {
        assert_eq!(read(text.as_bytes()).unwrap().caption.comments(), "a `b`\nc", "{text:?}");
    }
}

#[test]
fn a_pasted_word_is_no_pattern() {
    for text in
        ["bob", "...", "!important", " boo!\n", "o", "***", "10 20", "$5", "2b!", "...\n...", "!a\n!b", "A"]
    {
        assert_eq!(read_pasted(text).map_err(|error| error.fault), Err(Fault::NoPattern), "{text:?}");
    }
}

#[test]
fn a_pasted_pattern_opens_as_its_file_would() {
    let short = ["3o!", "OOO", "x = 0, y = 0, rule = B36/S23\n!"].map(str::to_owned);
    for text in typed().into_iter().filter(|case| case.refused.is_none()).map(|case| case.text).chain(short) {
        assert_eq!(read_pasted(&text).map(|pattern| pattern.board), Ok(board(&text)), "{text:?}");
    }
}

#[test]
fn a_name_in_latin_1_does_not_keep_a_file_from_opening() {
    assert_eq!(read(b"#O Ren\xe9\nx = 3, y = 1\n3o!").unwrap().board.cells.population(), 3);
}

#[test]
fn a_forum_post_opens_from_its_header() {
    assert_eq!(board("Look at this one:\n[code]x = 3, y = 1\n3o![/code]\nNice?").cells.population(), 3);
}

#[test]
fn the_extended_header_gives_corner_and_generation() {
    let opened = board("#CXRLE Pos=-5,-4 Gen=1234\nx = 1, y = 1, rule = B36/S23:T10,8\no!");
    assert_eq!(
        (opened.cells, opened.generation, opened.edges),
        (cells(&[(0, 0)]), 1234, Edges::Wrap(Size::new(10, 8)))
    );
}

#[test]
fn without_a_corner_the_headers_box_is_centred_on_the_grid() {
    assert_eq!(board("x = 3, y = 1, rule = Life:P9\n3o!").cells, cells(&[(3, 4), (4, 4), (5, 4)]));
}

#[test]
fn rules_are_read_in_every_spelling() {
    for text in ["B36/S23", "b36s23", "S23B36", "23/36", "HighLife", "highlife"] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), "B36/S23");
    }
    assert_eq!(board("#r 23/36\nx = 1, y = 1\no!").rule.to_string(), "B36/S23");
    assert_eq!(board("x = 1, y = 1, rule = Day & Night 2o$o!").rule.to_string(), "B3678/S34678");
}

#[test]
fn what_is_not_run_is_refused_by_name() {
    for (name, family) in [
        ("JvN29", "von Neumann's 29-state machines"),
        ("Hutton32", "von Neumann's 29-state machines"),
        ("3D4..7/4", "three dimensions"),
        ("B2o/S2m34H", "hexagonal rules with letters"),
        ("B4/S345L", "triangles"),
        ("Banks-I", "Banks-I.rule"),
    ] {
        let message = refusal(&format!("x = 1, y = 1, rule = {name}\no!"));
        assert!(
            message.starts_with(&format!("line 1: the rule {name}")) && message.contains(family),
            "{message}"
        );
    }
    for grid in ["K10*,10*", "C10+1,10", "S10,12", "T10+2,10+1", "T0+1,10", "K0,5", "Q5", "P5,x"] {
        assert!(refusal(&format!("x = 1, y = 1, rule = B3/S23:{grid}\no!")).contains(grid));
    }
    assert!(refusal("#Life 1.06\n1 2\n3 four\n").starts_with("line 3"));
    assert!(refusal("!Name\n.O.\n.#O\n").starts_with("line 3"));
}

#[test]
fn a_grid_that_is_too_large_is_refused_as_such() {
    assert!(board("x = 1, y = 1, rule = B3/S23:T2000000000,5\no!").edges.size().is_some());
    for grid in ["T2000000001,5", "P5,99999999999999999999999", "T3000000000"] {
        let message = refusal(&format!("x = 1, y = 1, rule = B3/S23:{grid}\no!"));
        assert!(message.contains(&format!(":{grid} is too large")), "{message}");
    }
}

#[test]
fn cells_off_the_named_grid_are_refused_not_clipped() {
    assert_eq!(read(b"x = 9, y = 1, rule = B3/S23:T5,5\n9o!").unwrap_err().fault, Fault::OffGrid);
}

#[test]
fn bombs_and_huge_counts_are_refused() {
    let bomb = gzip(&vec![b'b'; 1 << 20]).repeat(MAX_BYTES / (1 << 20) * 40);
    assert_eq!(read(&bomb).unwrap_err().fault, Fault::TooLong);
    assert_eq!(read(b"x = 1, y = 1\n999999999999o!").unwrap_err().fault, Fault::TooLarge);
    assert_eq!(read(&gzip(b"3o!")[..14]).unwrap_err().fault, Fault::Gzip);
}

#[test]
fn a_macrocell_is_loaded_as_a_tree() {
    let levels: String = (4..=60).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let opened = board(&format!("[M2]\n$.**$.**$\n{levels}"));
    assert_eq!(opened.cells.population(), 4 << (2 * 57));
    assert_eq!(run(&opened, 1000, Choice::Auto).cells.population(), 4 << (2 * 57));
    assert_eq!(write(&opened.clone().into(), Format::Rle), Err(Fault::TooLong));
    assert_eq!(
        read_link(&write_link(&opened.clone().into()).unwrap()).unwrap().board.cells.pack(),
        opened.cells.pack()
    );
}

#[test]
fn a_damaged_or_newer_link_is_refused() {
    let link = write_link(&figure("Pulsar").into()).unwrap();
    assert_eq!(read_link(&link[..link.len() - 9]).unwrap_err().fault, Fault::Link);
    assert_eq!(read_link(&link.replacen('1', "2", 1)).unwrap_err().fault, Fault::NewerLink);
}

#[test]
fn a_link_ends_in_a_letter_or_digit_and_opens_with_whatever_sticks_to_its_end() {
    for length in 1..200 {
        let row = board(&format!("x = {length}, y = 1, rule = B36/S23\n{length}o!"));
        let link = write_link(&row.clone().into()).unwrap();
        assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
        for tail in ["", ".", ")", "?fbclid=x", "&utm_source=y", "%20", "_", "-", "».", "=="] {
            assert_eq!(read_link(&format!("{link}{tail}")).unwrap().board, row, "{link}{tail}");
        }
        // Earlier versions of the site read a link as plain zlib.
        let zipped = BASE64_URL_SAFE_NO_PAD.decode(&link[2..]).unwrap();
        assert!(std::io::read_to_string(ZlibDecoder::new(&zipped[..])).is_ok());
    }
}

#[test]
fn an_older_link_opens_without_its_last_sign_but_not_without_a_last_letter() {
    let mut mended = 0;
    for length in 1..600 {
        let text = format!("x = {length}, y = 1, rule = B36/S23\n{length}o!");
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(text.as_bytes()).unwrap();
        let link = format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(encoder.finish().unwrap()));
        let trimmed = link.trim_end_matches(['-', '_']);
        mended += usize::from(trimmed != link);
        for form in [&link, trimmed, &format!("{trimmed}).")] {
            assert_eq!(read_link(form).unwrap().board, board(&text), "{form}");
        }
        assert_eq!(read_link(&trimmed[..trimmed.len() - 1]).unwrap_err().fault, Fault::Link);
    }
    assert!(mended > 0);
}

/// The bounds were found by giving such files to bgolly 3.3.
#[test]
fn what_golly_would_misread_is_named_for_that_format_alone() {
    let verdicts = |board: &Board| Format::ALL.map(|format| Misreading::of(board, format));
    let endless = |points: &[(i64, i64)]| Board::new(cells(points), Rule::LIFE, Edges::Endless);
    assert_eq!(verdicts(&endless(&[(0, 0), (19_998, 0)])), [None; 3]);
    assert_eq!(verdicts(&endless(&[(0, 0), (19_999, 0)])), [None, Some(Misreading::LongRows), None]);
    assert_eq!(verdicts(&endless(&[(2_147_483_000, 0)])), [None; 3]);
    for far in [(2_147_483_650, 0), (0, -2_147_483_650)] {
        assert_eq!(verdicts(&endless(&[far])), [Some(Misreading::FarCells), None, None]);
    }
    assert_eq!(verdicts(&endless(&[(0, -1_500_000_000), (0, 1_500_000_000)]))[0], Some(Misreading::FarCells));
    for rule in ["B36/S23", "B3/S23:T9"] {
        let board = board(&format!("x = 1, y = 1, rule = {rule}\no!"));
        assert_eq!(verdicts(&board), [None, Some(Misreading::RuleIgnored), None]);
    }
    assert_eq!(
        verdicts(&board("x = 1, y = 1, rule = B03/S23:P8\no!")),
        [Some(Misreading::BirthFromNothing); 3]
    );
}

#[test]
fn larger_than_life_is_never_sent_to_golly_as_a_macrocell() {
    let verdicts = |runs: &str| {
        let board = board(&format!("x = 0, y = 0, rule = R5,C2,S33-57,B34-45\n{runs}!"));
        Format::ALL.map(|format| Misreading::of(&board, format))
    };
    for runs in ["o", "o30000bo"] {
        assert_eq!(verdicts(runs), [None, Some(Misreading::RuleIgnored), Some(Misreading::LargerMacrocell)]);
    }
    assert_eq!(verdicts("3000000000bo"), [Some(Misreading::FarLargerCells); 3]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_writer_is_read_back(board in reference::boards(), generation in 0..1u64 << 60) {
        let board = Board { generation, ..board.clone() };
        let reread = |format| self::board(&write(&board.clone().into(), format).unwrap());
        prop_assert_eq!(&reread(Format::Rle), &board);
        prop_assert_eq!(&reread(Format::Macrocell), &board);
        prop_assert_eq!(&read_link(&write_link(&board.clone().into()).unwrap()).unwrap().board, &board);
        prop_assert_eq!(&reloaded(&Saved { board: board.clone(), ..Saved::default() }).board, &board);
        let area = board.edges.area();
        let corner = board.cells.bounds().unwrap_or_default().corner();
        let cells = board.cells.moved(Point::new(if area.left < 0 { -corner.x } else { 0 }, if area.top < 0 { -corner.y } else { 0 }));
        if cells.highest_state() > 1 {
            prop_assert_eq!(write(&board.into(), Format::Plaintext), Err(Fault::OnlyTwoStates));
        } else {
            prop_assert_eq!(reread(Format::Plaintext), Board { cells, generation: 0, ..board });
        }
    }
}
