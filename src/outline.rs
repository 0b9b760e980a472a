//! What the window shows, as a tree for a screen reader.
//!
//! Slint's own accessibility reaches neither a browser nor Android, so its items are read directly.

use std::cell::{Cell, RefCell};

use i_slint_core::accessibility::{AccessibilityAction, AccessibleStringProperty as Property};
use i_slint_core::item_tree::ItemWeak;
use i_slint_core::items::{AccessibleRole, Clip, Flickable, ItemRc};
use i_slint_core::lengths::{LogicalLength, LogicalRect};
use i_slint_core::window::WindowInner;
use serde::Serialize;
use slint::Window;

/// How much of a long list is described above and below what shows, in pixels.
const BEYOND_VIEW: f32 = 3000.0;

/// What a node is. The names are ARIA's, but for `Text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each name says all")]
pub enum Role {
    Button,
    Dialog,
    Img,
    List,
    ProgressBar,
    Radio,
    RadioGroup,
    Slider,
    Text,
}

impl Role {
    fn of(item: &ItemRc) -> Option<Role> {
        if item.downcast::<Flickable>().is_some() {
            return Some(Role::List);
        }
        Some(match item.is_accessible().then(|| item.accessible_role())? {
            AccessibleRole::None => return None,
            _ if property(item, Property::Id).is_some_and(|id| id == "dialog") => Role::Dialog,
            AccessibleRole::Button => Role::Button,
            AccessibleRole::Image => Role::Img,
            AccessibleRole::ProgressIndicator => Role::ProgressBar,
            AccessibleRole::RadioButton => Role::Radio,
            AccessibleRole::RadioGroup => Role::RadioGroup,
            AccessibleRole::Slider => Role::Slider,
            _ => Role::Text,
        })
    }

    /// Any other is read as one thing, with the words of all that is in it.
    fn has_children(self) -> bool {
        matches!(self, Role::Dialog | Role::List | Role::RadioGroup)
    }
}

/// One control, text or list. The fields are those of `Node` in `web/page/mirror.js`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    /// From 1. It stays with its item and is never given to another, so that a screen reader keeps
    /// its place.
    pub id: u64,
    /// What it is.
    pub role: Role,
    /// Left, top, width and height in the window.
    pub area: [f32; 4],
    /// Its name, and then whatever else it says, each thing once.
    pub words: Vec<String>,
    /// Whether a control can be used now.
    pub enabled: bool,
    /// For a control that is on or off.
    pub checked: Option<bool>,
    /// For a slider or a bar: its value, and the least and the greatest that it can have.
    pub range: [Option<f32>; 3],
    /// For a list: how far down it is, and the height of all that it holds.
    pub scroll: Option<[f32; 2]>,
    /// What a list, a dialog or a group holds.
    pub children: Vec<Node>,
}

/// Reads a window, and remembers which item each node stands for.
#[derive(Default)]
pub struct Outline {
    /// An item's address would not do as an id: the next screen's items are given the same ones.
    items: RefCell<Vec<(u64, ItemWeak)>>,
    last_id: Cell<u64>,
}

impl Outline {
    /// All that is in reach, in reading order. A dialog hides what is behind it.
    pub fn read(&self, window: &Window) -> Vec<Node> {
        self.items.borrow_mut().retain(|(_, item)| item.upgrade().is_some());
        let root = ItemRc::new_root(WindowInner::from_pub(window).component());
        let mut nodes = Vec::new();
        self.describe_children(&root, root.geometry(), &mut nodes);
        let dialog = nodes.iter().position(|node| node.role == Role::Dialog);
        nodes.split_off(dialog.unwrap_or(0))
    }

    /// Does what a screen reader asks of a node: press it, or change its value by `steps`.
    pub fn act(&self, id: u64, steps: i32) -> Option<()> {
        self.item(id)?.accessible_action(&match steps {
            0 => AccessibilityAction::Default,
            1.. => AccessibilityAction::Increment,
            _ => AccessibilityAction::Decrement,
        });
        Some(())
    }

    /// Scrolls a list to where `to` says, given how far down it is and how much of it shows.
    pub fn scroll(&self, id: u64, to: impl FnOnce(f32, f32) -> f32) -> Option<()> {
        let item = self.item(id)?;
        let (list, shown) = (item.downcast::<Flickable>()?, item.geometry().height());
        let [place, height] = scrolling(&item)?;
        list.content_y.set(LogicalLength::new(-to(place, shown).min(height - shown).max(0.0)));
        Some(())
    }

    fn item(&self, id: u64) -> Option<ItemRc> {
        self.items.borrow().iter().find(|(known, _)| *known == id)?.1.upgrade()
    }

    fn id_of(&self, item: &ItemRc) -> u64 {
        let (mut items, item) = (self.items.borrow_mut(), item.downgrade());
        if let Some(&(id, _)) = items.iter().find(|(_, known)| *known == item) {
            return id;
        }
        self.last_id.update(|id| id + 1);
        items.push((self.last_id.get(), item));
        self.last_id.get()
    }

    /// Adds what lies within `reach`.
    fn describe_children(&self, parent: &ItemRc, reach: LogicalRect, nodes: &mut Vec<Node>) {
        for item in children(parent) {
            // This is what `visible: false` becomes.
            let is_clip = item.downcast::<Clip>().is_some_and(|clip| clip.as_pin_ref().clip());
            match Role::of(&item) {
                _ if is_clip && item.geometry().is_empty() => {}
                Some(role) => nodes.extend(self.describe(&item, role, reach)),
                None => self.describe_children(&item, reach, nodes),
            }
        }
    }

    fn describe(&self, item: &ItemRc, role: Role, reach: LogicalRect) -> Option<Node> {
        let geometry = item.geometry();
        let area = LogicalRect::new(item.map_to_window(geometry.origin), geometry.size);
        let fact = |name| property(item, name).filter(|_| role != Role::List);
        // Announcements have a way of their own.
        if area.is_empty() || !area.intersects(&reach) || fact(Property::LiveRegion).is_some() {
            return None;
        }
        let mut children = Vec::new();
        let reach = if role == Role::List { area.inflate(0.0, BEYOND_VIEW) } else { reach };
        self.describe_children(item, reach, &mut children);
        let inner = if role.has_children() { Vec::new() } else { std::mem::take(&mut children) };

        let own = [Property::Label, Property::Description].into_iter().filter_map(fact);
        let mut words: Vec<String> = Vec::new();
        for text in own.chain(inner.into_iter().flat_map(|node| node.words)) {
            if !text.is_empty() && !words.iter().any(|said| said.contains(&text)) {
                words.push(text);
            }
        }
        let is = |name, value: &str| fact(name).is_some_and(|fact| fact == value);
        (role.has_children() || !words.is_empty()).then(|| Node {
            id: self.id_of(item),
            role,
            area: [area.min_x(), area.min_y(), area.width(), area.height()].map(f32::round),
            words,
            enabled: !is(Property::Enabled, "false"),
            checked: is(Property::Checkable, "true").then(|| is(Property::Checked, "true")),
            range: [Property::Value, Property::ValueMinimum, Property::ValueMaximum]
                .map(|name| fact(name)?.trim_end_matches('%').parse().ok()),
            scroll: scrolling(item),
            children,
        })
    }
}

fn scrolling(item: &ItemRc) -> Option<[f32; 2]> {
    let list = item.downcast::<Flickable>()?;
    Some([-list.as_pin_ref().content_y().get(), list.as_pin_ref().content_height().get()])
}

fn children(item: &ItemRc) -> impl Iterator<Item = ItemRc> + use<> {
    std::iter::successors(item.first_child(), ItemRc::next_sibling)
}

fn property(item: &ItemRc, name: Property) -> Option<String> {
    Some(item.accessible_string_property(name)?.trim().into())
}
