//! Finds what is cut, overlapped or off the screen, from the items that Slint really lays out.

use std::pin::Pin;

use i_slint_core::accessibility::AccessibleStringProperty;
use i_slint_core::item_rendering::{PlainOrStyledText, RenderText};
use i_slint_core::items::{
    AccessibleRole, ComplexText, Flickable, ItemRc, SimpleText, TextHorizontalAlignment,
    TextVerticalAlignment, TextWrap,
};
use i_slint_core::lengths::{LogicalLength, LogicalRect};
use i_slint_core::window::WindowInner;
use slint::ComponentHandle;

use super::TestApp;

/// Rounding, and the space above and below a line of text.
const SLACK: f32 = 2.0;
const SMALLEST_TEXT: f32 = 8.0;

#[derive(Debug)]
pub struct Thing {
    pub name: String,
    /// For a text, only the part of its box that it fills.
    pub rect: LogicalRect,
    pub is_control: bool,
    pub text_size: f32,
    /// Which scrolling list it is in, counted from 1.
    list: usize,
}

#[derive(Default)]
pub struct Audit {
    pub things: Vec<Thing>,
    pub faults: Vec<String>,
    lists: usize,
}

pub fn audit(app: &TestApp) -> Audit {
    let window = WindowInner::from_pub(app.handle.ui().window());
    window.ensure_tree_instantiated();
    let mut audit = Audit::default();
    audit.visit(&ItemRc::new_root(window.component()), 0);
    let (width, height) = app.display.size();
    let Audit { things, faults, .. } = &mut audit;
    for (index, thing) in things.iter().enumerate() {
        let rect = thing.rect.inflate(-SLACK, -SLACK);
        let is_beyond = rect.min_y() < 0.0 || rect.max_y() > height as f32;
        if rect.min_x() < 0.0 || rect.max_x() > width as f32 || (thing.list == 0 && is_beyond) {
            faults.push(format!("{thing:?} is off the screen"));
        }
        let clashes = |other: &&Thing| {
            let holds = |outer: &Thing, inner: &Thing| {
                outer.is_control
                    && !inner.is_control
                    && outer.rect.inflate(SLACK, SLACK).contains_rect(&inner.rect)
            };
            other.list == thing.list
                && other.rect.inflate(-SLACK, -SLACK).intersects(&rect)
                && !holds(other, thing)
                && !holds(thing, other)
        };
        faults.extend(
            things[..index]
                .iter()
                .find(clashes)
                .map(|other| format!("{thing:?} overlaps {other:?}")),
        );
    }
    audit
}

impl Audit {
    fn visit(&mut self, item: &ItemRc, mut list: usize) {
        let size = item.geometry().size;
        let rect = LogicalRect::new(item.map_to_window(item.geometry().origin), size);
        let is_named = |name| {
            item.element_type_names_and_ids(0)
                .is_some_and(|all| all.iter().any(|(kind, _)| kind == name))
        };
        if is_named("DialogSheet") {
            // What lies behind the veil is meant to be covered.
            self.things.clear();
        }
        if item.downcast::<Flickable>().is_some() {
            self.lists += 1;
            list = self.lists;
        }
        if let Some(text) = item.downcast::<ComplexText>() {
            self.measure(item, text.as_pin_ref(), rect, list);
        } else if let Some(text) = item.downcast::<SimpleText>() {
            self.measure(item, text.as_pin_ref(), rect, list);
        } else if item.is_accessible() {
            use AccessibleRole::{Button, RadioButton, Slider};
            if matches!(item.accessible_role(), Button | RadioButton | Slider) {
                let name = item.accessible_string_property(AccessibleStringProperty::Label);
                let name = name.unwrap_or_default().into();
                self.things.push(Thing { name, rect, is_control: true, text_size: 0.0, list });
            }
        }
        for child in std::iter::successors(item.first_child(), ItemRc::next_sibling) {
            self.visit(&child, list);
        }
    }

    fn measure(
        &mut self,
        item: &ItemRc,
        text: Pin<&impl RenderText>,
        room: LogicalRect,
        list: usize,
    ) {
        let PlainOrStyledText::Plain(words) = text.text() else { return };
        if words.is_empty() {
            return;
        }
        let width = (text.wrap() != TextWrap::NoWrap).then(|| LogicalLength::new(room.width()));
        let window = item.window_adapter().unwrap();
        let needed = window.renderer().text_size(text, item, width, text.wrap());
        let spare = room.size - needed;
        let size = text.font_request(item).pixel_size.unwrap_or_default().get();
        // The space at which a line is broken is measured with it, and hangs outside.
        let hanging = if width.is_some() { 0.3 * size } else { 0.0 };
        if spare.width < -SLACK - hanging || spare.height < -SLACK {
            self.faults.push(format!("{words:?} needs {needed:?}, and is cut to {:?}", room.size));
        }
        // Several letters on one horse are as small as its square makes them.
        if size < SMALLEST_TEXT && !words.chars().all(|letter| letter.is_ascii_uppercase()) {
            self.faults.push(format!("{words:?} is shrunk to {size} px"));
        }
        let across = match text.alignment().0 {
            TextHorizontalAlignment::Center => 0.5,
            TextHorizontalAlignment::Right | TextHorizontalAlignment::End => 1.0,
            _ => 0.0,
        };
        let down = match text.alignment().1 {
            TextVerticalAlignment::Center => 0.5,
            TextVerticalAlignment::Bottom => 1.0,
            _ => 0.0,
        };
        let mut rect = LogicalRect::new(room.origin, needed);
        rect.origin.x += spare.width * across;
        rect.origin.y += spare.height * down;
        self.things.push(Thing {
            name: words.into(),
            rect,
            is_control: false,
            text_size: size,
            list,
        });
    }
}
