use kletka::life::{
    Board,
    figures::FIGURES,
    formats::read,
    identify::{Identity, identify},
    objects::{FIGURE_CODES, OTHER_CODES},
};

fn apgcode(board: &Board) -> String {
    let Identity::Periodic(periodic) = identify(board, &mut |_| true) else { panic!("it does not repeat") };
    periodic.apgcode.unwrap()
}

#[test]
fn every_figure_that_repeats_is_known_by_its_code() {
    for figure in FIGURES.iter().filter(|figure| !figure.needs_the_plane()) {
        let code = apgcode(&figure.board());
        let entry = (code.as_str(), figure.name);
        assert_eq!(FIGURE_CODES.iter().find(|known| known.0 == code), Some(&entry), "add it to FIGURE_CODES");
    }
}

#[test]
fn every_other_code_is_one_that_identify_gives() {
    for (code, _) in OTHER_CODES {
        assert_eq!(apgcode(&read(code.as_bytes()).unwrap().board), *code);
        assert!(
            FIGURE_CODES.iter().all(|known| known.0 != *code),
            "{code} is a figure: take it out of OTHER_CODES"
        );
    }
}
