//! Reads a script from a pattern's comments. A command that is wrong is passed over, and the first such is noted.

use std::sync::Arc;

use super::{
    annotation::{Annotation, Figure, Style},
    fraction::Fraction,
    keywords::is_passed_over,
    script::{Cause, MOST_STEPS_A_SECOND, Mistake, Pace, Script},
    tokens::{Kind, Token, blocks},
    waypoints::{PointOfInterest, Shot, Waypoint, Waypoints},
};

/// A mistake quotes so many characters.
const QUOTED: usize = 30;

/// What has been said of the start, a waypoint or a point of interest.
#[derive(Clone, Default)]
struct Stop {
    is_of_interest: bool,
    generation: Option<u64>,
    pause_ms: u32,
    offset: [Option<Fraction>; 2],
    scale: Option<Fraction>,
    fits: bool,
    is_linear: Option<bool>,
    text: Option<Arc<str>>,
    steps_a_second: Option<u64>,
    step: Option<u64>,
    plays: Option<bool>,
}

impl Stop {
    /// Whatever is not said stays as it was in `last`.
    fn shot(&self, last: Shot) -> Shot {
        let (offset, scale) = match last {
            _ if self.fits => return Shot::Fit,
            _ if self.offset == [None; 2] && self.scale.is_none() => return last,
            Shot::Fit => ([0.0; 2], None),
            Shot::At { offset, scale } => (offset, scale),
        };
        let offset = [0, 1].map(|axis| self.offset[axis].map_or(offset[axis], Fraction::value));
        Shot::At { offset, scale: self.scale.map(Fraction::value).or(scale) }
    }
}

struct Reader<'a> {
    comments: &'a str,
    /// What is left of the present block.
    rest: &'a [Token<'a>],
    /// Where the last token that was taken ends.
    end: usize,
    script: Script,
    /// The start, and then the waypoints and the points of interest as they come. Commands go to the last.
    stops: Vec<Stop>,
    /// The generation of the last waypoint.
    generation: u64,
}

pub(super) fn read(comments: &str) -> Script {
    let blocks = blocks(comments);
    let mut reader = Reader {
        comments,
        rest: &[],
        end: 0,
        script: Script::default(),
        stops: vec![Stop::default()],
        generation: 0,
    };
    for block in &blocks {
        match &block.tokens {
            Some(tokens) => reader.read_block(tokens),
            None => reader.note(block.span.start, "[[", Cause::UnclosedBlock),
        }
    }
    reader.finish()
}

impl<'a> Reader<'a> {
    fn note(&mut self, at: usize, word: &str, cause: Cause) {
        self.script.mistake.get_or_insert_with(|| Mistake {
            line: 1 + self.comments[..at].matches('\n').count(),
            word: word.trim_end().chars().take(QUOTED).collect(),
            cause,
        });
    }

    fn read_block(&mut self, tokens: &'a [Token<'a>]) {
        self.rest = tokens;
        // After a command that is not obeyed, the words up to the next command are its values.
        let mut is_among_values = false;
        while let Some(token) = self.take(Some) {
            let outcome = match token.kind {
                Kind::Text => {
                    self.stop().text = Some(token.text.into());
                    Ok(())
                }
                Kind::OpenText => Err(Cause::UnclosedText),
                Kind::Word if is_passed_over(token.text) || self.pass_over_with_a_value(token.text) => {
                    is_among_values = true;
                    continue;
                }
                Kind::Word => self.obey(token),
            };
            match outcome {
                Err(Cause::UnknownCommand) if is_among_values => {}
                Err(cause) => self.note(token.span.start, token.text, cause),
                Ok(()) => {}
            }
            is_among_values = outcome.is_err();
        }
    }

    /// These commands are followed by something that would otherwise be taken for a command or a caption.
    fn pass_over_with_a_value(&mut self, word: &str) -> bool {
        matches!(word, "COLOR" | "COLOUR" | "TITLE") && self.take(Some).is_some()
    }

    /// Takes the next token if `read` makes something of it.
    fn take<T>(&mut self, read: impl FnOnce(&'a Token<'a>) -> Option<T>) -> Option<T> {
        let (token, rest) = self.rest.split_first()?;
        let value = read(token)?;
        (self.rest, self.end) = (rest, token.span.end);
        Some(value)
    }

    fn word<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Cause> {
        self.take(|token| read(token.text).filter(|_| token.kind == Kind::Word)).ok_or(Cause::WrongValue)
    }

    fn flag(&mut self, flag: &str) -> bool {
        self.word(|word| (word == flag).then_some(())).is_ok()
    }

    fn whole(&mut self) -> Result<u64, Cause> {
        self.word(|word| word.parse().ok())
    }

    fn count(&mut self) -> Result<u64, Cause> {
        self.word(|word| word.parse().ok().filter(|&count| count > 0))
    }

    fn fraction(&mut self) -> Result<Fraction, Cause> {
        self.word(Fraction::read)
    }

    fn pair(&mut self) -> Result<[Fraction; 2], Cause> {
        Ok([self.fraction()?, self.fraction()?])
    }

    fn zoom(&mut self) -> Result<Fraction, Cause> {
        self.word(|word| Fraction::read(word)?.as_scale())
    }

    fn positive(&mut self) -> Result<f64, Cause> {
        self.word(|word| Some(Fraction::read(word)?.value()).filter(|&value| value >= 0.0))
    }

    fn unless_off<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Cause>,
    ) -> Result<Option<T>, Cause> {
        if self.flag("OFF") { Ok(None) } else { read(self).map(Some) }
    }

    fn stop(&mut self) -> &mut Stop {
        self.stops.last_mut().expect("the start is always there")
    }

    fn obey(&mut self, token: &Token) -> Result<(), Cause> {
        let is_of_interest = self.stop().is_of_interest;
        match token.text {
            "AUTOSTART" => self.script.starts = !self.flag("OFF"),
            "TRACK" => self.script.view.track = Some(self.pair()?),
            "TRACKLOOP" => {
                (self.script.loops_after, self.script.view.track) = (Some(self.count()?), Some(self.pair()?));
            }
            _ if is_of_interest && self.flag("INITIAL") => {}
            "STOP" | "LOOP" if is_of_interest => _ = self.unless_off(Self::count)?,
            "STOP" => self.script.stops_after = self.unless_off(Self::count)?,
            "LOOP" => self.script.loops_after = self.unless_off(Self::count)?,
            "GPS" => self.stop().steps_a_second = Some(self.count()?),
            "STEP" => self.stop().step = Some(self.count()?),
            "ZOOM" | "Z" => self.stop().scale = Some(self.zoom()?),
            "X" => self.stop().offset[0] = Some(self.fraction()?),
            "Y" => self.stop().offset[1] = Some(self.fraction()?),
            "AUTOFIT" => self.stop().fits = !self.flag("OFF"),
            "LINEAR" | "BEZIER" => {
                self.word(|axis| matches!(axis, "ALL" | "X" | "Y" | "ZOOM" | "Z").then_some(()))?;
                self.stop().is_linear = Some(token.text == "LINEAR");
            }
            "T" => match self.whole()? {
                0 if self.stops.len() == 1 => {}
                generation if generation < self.generation => return Err(Cause::OutOfOrder),
                generation => self.add_waypoint(generation, 0),
            },
            "PAUSE" => {
                let pause_ms = (self.positive()? * 1000.0) as u32;
                self.add_waypoint(self.generation, pause_ms);
            }
            "POI" => self.stops.push(Stop { is_of_interest: true, ..Stop::default() }),
            "POIT" | "POIRESET" | "POIPLAY" | "POISTOP" if !is_of_interest => return Err(Cause::WrongValue),
            "POIT" => self.stop().generation = Some(self.whole()?),
            "POIRESET" => self.stop().generation = Some(0),
            "POIPLAY" | "POISTOP" => self.stop().plays = Some(token.text == "POIPLAY"),
            "LABEL" | "ARROW" => self.annotate(token)?,
            word if let Some(aspect) = word.strip_prefix("LABEL") => {
                self.script.label_style = self.restyled(self.script.label_style, aspect)?;
            }
            word if let Some(aspect) = word.strip_prefix("ARROW") => {
                self.script.arrow_style = self.restyled(self.script.arrow_style, aspect)?;
            }
            _ => return Err(Cause::UnknownCommand),
        }
        Ok(())
    }

    fn add_waypoint(&mut self, generation: u64, pause_ms: u32) {
        self.generation = generation;
        self.stops.push(Stop { generation: Some(generation), pause_ms, ..Stop::default() });
    }

    /// The text of a label that is wrong is taken too, or it would become a caption.
    fn annotate(&mut self, command: &Token) -> Result<(), Cause> {
        let annotation = self.annotation(command);
        if annotation.is_err() && command.text == "LABEL" {
            let text = self.rest.iter().take(5).position(|token| token.kind == Kind::Text);
            self.rest = &self.rest[text.map_or(0, |place| place + 1)..];
        }
        self.script.annotations.push(annotation?);
        Ok(())
    }

    fn annotation(&mut self, command: &Token) -> Result<Annotation, Cause> {
        let start = self.rest.first().map_or(0, |token| token.span.start);
        let at = self.pair()?.map(Fraction::value);
        let head = if command.text == "ARROW" { Some(self.pair()?.map(Fraction::value)) } else { None };
        let coordinates = start..self.end;
        let (zoom, is_fixed) = (self.zoom()?.value(), self.flag("FIXED"));
        let (figure, style) = match head {
            Some([x, y]) => (Figure::Arrow([x - at[0], y - at[1]]), self.script.arrow_style),
            None => match self.take(|token| (token.kind != Kind::Word).then_some(token)) {
                Some(Token { kind: Kind::Text, text, .. }) => {
                    (Figure::Label((*text).to_owned()), self.script.label_style)
                }
                Some(_) => return Err(Cause::UnclosedText),
                None => return Err(Cause::WrongValue),
            },
        };
        Ok(Annotation { figure, at, zoom, is_fixed, style, span: command.span.start..self.end, coordinates })
    }

    fn restyled(&mut self, mut style: Style, aspect: &str) -> Result<Style, Cause> {
        match aspect {
            "SIZE" => (style.size, style.is_size_fixed) = (Some(self.positive()?), self.flag("FIXED")),
            "ZOOMRANGE" => {
                style.zooms = self.unless_off(|this| Ok([this.zoom()?.value(), this.zoom()?.value()]))?
            }
            "T" if self.flag("ALL") => style.generations = None,
            "T" => {
                style.generations = Some([self.whole()?, self.whole()?]);
                // The third number is the length of a fade.
                self.whole()?;
            }
            "TRACK" if self.flag("FIXED") => style.track = [0.0; 2],
            "TRACK" => style.track = self.pair()?.map(Fraction::value),
            "ANGLE" => {
                style.degrees = self.fraction()?.value();
                self.flag("FIXED");
            }
            "VIEWDIST" => style.distance = self.unless_off(Self::positive)?,
            _ => return Err(Cause::UnknownCommand),
        }
        Ok(style)
    }

    fn finish(self) -> Script {
        let Self { mut script, stops, .. } = self;
        let (points, route): (Vec<_>, Vec<_>) = stops.iter().partition(|stop| stop.is_of_interest);
        let start = route[0];
        (script.view.scale, script.view.offset) = (start.scale, start.offset);
        let waypoints = waypoints(&route);
        let has_a_tour = route.len() > 1 || start.text.is_some();
        let has_a_pace = route.len() > 1 || start.steps_a_second.or(start.step).is_some();
        script.pace = has_a_pace.then_some(waypoints[0].pace);
        let point = |stop: &Stop| PointOfInterest {
            shot: stop.shot(waypoints[0].shot),
            text: stop.text.clone().unwrap_or_default(),
            generation: stop.generation,
            plays: stop.plays,
        };
        script.points_of_interest = points.into_iter().map(point).collect();
        script.waypoints = Waypoints(if has_a_tour { waypoints } else { Vec::new() });
        script
    }
}

/// Each waypoint takes from the one before it whatever it does not say.
fn waypoints(route: &[&Stop]) -> Vec<Waypoint> {
    let (mut shot, mut is_linear, mut text) = (Shot::Fit, false, Arc::default());
    let (mut steps_a_second, mut step) = (MOST_STEPS_A_SECOND.into(), 1);
    let waypoint = |stop: &&Stop| {
        (shot, is_linear) = (stop.shot(shot), stop.is_linear.unwrap_or(is_linear));
        (steps_a_second, step) = (stop.steps_a_second.unwrap_or(steps_a_second), stop.step.unwrap_or(step));
        text = stop.text.as_ref().unwrap_or(&text).clone();
        let (generation, pace) = (stop.generation.unwrap_or(0), Pace::of_steps(steps_a_second, step));
        Waypoint { generation, pause_ms: stop.pause_ms, shot, is_linear, text: text.clone(), pace }
    };
    route.iter().map(waypoint).collect()
}
