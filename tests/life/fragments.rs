//! What follows `#` in a link to Life or to its embed.

use kletka::life::formats::{Fragment, Target};

#[test]
fn a_fragment_is_a_name_an_apgcode_or_a_packed_pattern_and_may_start_to_play() {
    for (text, target, plays, rate) in [
        ("snark", Target::Named("snark".into()), false, None),
        ("xp15_4r4z4r4&play", Target::Apgcode("xp15_4r4z4r4".into()), true, None),
        ("p=1.eJw-_&play=60", Target::Packed("1.eJw-_".into()), true, Some(60)),
    ] {
        let fragment = Fragment { target, plays, rate };
        assert_eq!((Fragment::read(text), fragment.write()), (Some(fragment), text.to_owned()));
    }
}

#[test]
fn the_end_of_a_sentence_is_no_part_of_a_name_and_another_games_link_is_none() {
    assert_eq!(Fragment::read("pulsar)."), Fragment::read("pulsar"));
    assert_eq!(Fragment::read("pulsar&play=8,"), Fragment::read("pulsar&play=8"));
    assert_eq!(["", "!", "join=abc"].map(Fragment::read), [None, None, None]);
}

#[test]
fn a_name_is_written_in_lower_case_with_hyphens() {
    assert_eq!(Target::named("Achim's p144 (old)"), Target::Named("achims-p144-old".into()));
}

#[test]
fn our_link_is_found_in_a_message_and_in_the_html_of_an_embed() {
    for text in [
        "https://example.org/life#snark",
        " See https://example.org/games/life/?lang=ru#snark today\n",
        r#"<iframe src="https://example.org/life/embed/#snark" title="Snark"></iframe>"#,
    ] {
        assert_eq!(Fragment::within(text), Some("snark"), "{text}");
    }
    for text in ["https://example.org/wiki#snark", "#C https://example.org/life#snark\n3o!"] {
        assert_eq!(Fragment::within(text), None, "{text}");
    }
}
