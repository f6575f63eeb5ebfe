//! Which of several gamepads is in the player's hands.

/// A stick has been moved once it is this share of its travel from where it was.
const MOVED: f64 = 0.2;

/// One gamepad at one moment.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Reading {
    /// A bit for each button that is down.
    pub buttons: u32,
    /// From -1 to 1 rightwards and downwards, for the left stick and then the right.
    pub axes: [f64; 4],
}

/// Each button has its number in the standard layout, and the name that most gamepads print on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Button {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    RightBumper = 5,
    RightTrigger = 7,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Reading {
    pub fn is_down(self, button: Button) -> bool {
        self.buttons >> (button as u32) & 1 == 1
    }

    /// The direction pad stands in for the left stick.
    pub fn left_stick(self) -> [f64; 2] {
        let lean = |less, more| f64::from(i8::from(self.is_down(more)) - i8::from(self.is_down(less)));
        [self.axes[0] + lean(Button::Left, Button::Right), self.axes[1] + lean(Button::Up, Button::Down)]
    }

    pub fn right_stick(self) -> [f64; 2] {
        [self.axes[2], self.axes[3]]
    }
}

/// The gamepad in use is the last one on which a button was pressed or a stick was moved. One that lies on its
/// stick, or whose stick has drifted, is not.
#[derive(Default)]
pub struct Pads {
    /// For each of the browser's slots, the last buttons and the place from which the sticks' movement is measured.
    known: Vec<Option<Reading>>,
    in_use: Option<usize>,
}

impl Pads {
    /// Takes a reading for each slot that has a gamepad, and gives that of the gamepad in use.
    pub fn choose(&mut self, readings: &[Option<Reading>]) -> Reading {
        self.known.resize(readings.len(), None);
        for (slot, (known, reading)) in self.known.iter_mut().zip(readings).enumerate() {
            let Some(reading) = reading else {
                *known = None;
                continue;
            };
            let known = known.get_or_insert(Reading { buttons: 0, ..*reading });
            let has_moved = known.axes.iter().zip(reading.axes).any(|(was, is)| (is - was).abs() > MOVED);
            if has_moved || reading.buttons & !known.buttons != 0 {
                self.in_use = Some(slot);
                known.axes = reading.axes;
            }
            known.buttons = reading.buttons;
        }
        let reading = self.in_use.and_then(|slot| *readings.get(slot)?);
        self.in_use = self.in_use.filter(|_| reading.is_some());
        reading.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::{Pads, Reading};

    fn leaning(right: f64) -> Reading {
        Reading { buttons: 0, axes: [right, 0.0, 0.0, 0.0] }
    }

    #[test]
    fn a_gamepad_that_lies_on_its_stick_neither_steers_nor_hinders_the_one_in_use() {
        let mut pads = Pads::default();
        let mut choose = |idle, held| pads.choose(&[Some(leaning(idle)), None, Some(leaning(held))]);
        assert_eq!([choose(-1.0, 0.0), choose(-0.95, 0.0)], [leaning(0.0); 2]);
        assert_eq!([choose(-1.0, 1.0), choose(-1.0, 1.0), choose(-1.0, 0.0)], [1.0, 1.0, 0.0].map(leaning));
    }

    #[test]
    fn a_press_takes_over_and_a_gamepad_that_is_plugged_in_again_starts_afresh() {
        let mut pads = Pads::default();
        let pressed = Reading { buttons: 1, ..leaning(0.0) };
        assert_eq!(pads.choose(&[Some(leaning(0.0)), Some(pressed)]), pressed);
        assert_eq!(pads.choose(&[Some(leaning(1.0)), Some(pressed)]), leaning(1.0));
        assert_eq!(pads.choose(&[]), leaning(0.0));
        assert_eq!(pads.choose(&[Some(leaning(-1.0))]), leaning(0.0));
    }
}
